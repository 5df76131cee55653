//! The files that `compare` and `sweep` write.

use std::path::PathBuf;

use dungeon_compare::Survey;

use crate::files::{self, Kind, OutputFile, OutputPath, Outputs};

#[derive(clap::Args)]
pub(crate) struct SurveyFiles {
    /// Write one offline page of plots and tables
    #[arg(long, value_name = "FILE", value_parser = files::html())]
    html: Option<OutputPath>,
    /// Write the raw figures
    #[arg(long, value_name = "FILE", value_parser = files::file())]
    csv: Option<OutputPath>,
}

pub(crate) struct Claimed {
    html: Option<OutputFile>,
    csv: Option<OutputFile>,
}

impl SurveyFiles {
    pub(crate) fn claim(
        &self,
        outputs: &mut Outputs,
        html: Kind,
        csv: Kind,
    ) -> anyhow::Result<Claimed> {
        Ok(Claimed {
            html: self.html.as_ref().map(|path| outputs.claim(path, html)).transpose()?,
            csv: self.csv.as_ref().map(|path| outputs.claim(path, csv)).transpose()?,
        })
    }

    pub(crate) fn places(&self) -> Vec<PathBuf> {
        self.html.iter().chain(&self.csv).flat_map(OutputPath::place).collect()
    }
}

impl Claimed {
    pub(crate) fn write(&self, survey: &Survey) -> anyhow::Result<()> {
        if let Some(file) = &self.html {
            let words = crate::typed_words();
            let command = format!("dungeon {}", shlex::try_join(words.iter().map(String::as_str))?);
            file.write_html(&survey.html(&command))?;
        }
        self.csv.as_ref().map_or(Ok(()), |file| file.write_with(|out| survey.write_csv(out)))
    }
}
