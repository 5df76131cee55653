//! The code in a file: all of it, the cells of a notebook, or a block of a Markdown page.

use std::path::Path;

use dungeon_problems::Problem;
use dungeon_source::{Language, Standing, Survey};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::Value;

use crate::JudgeError;
use crate::folder::{LONGEST_TEXT, has_extension, read_text, read_up_to};

/// A notebook also holds its pictures.
const LONGEST_NOTEBOOK: u64 = 64 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) language: Language,
    pub(crate) text: String,
    /// For a notebook, the line of `text` at which each cell of code starts.
    pub(crate) cells: Vec<usize>,
    /// Which part of the file was taken, if there was a choice.
    pub(crate) note: Option<String>,
}

impl Document {
    /// `name` is what errors call it. `function` is the name or the line that the user chose.
    pub(crate) fn read(
        path: &Path,
        name: &Path,
        problem: Problem,
        function: Option<&str>,
    ) -> Result<Self, JudgeError> {
        let unreadable = |cause| JudgeError::Unreadable { path: name.into(), cause };
        let codeless = |reason: &str| unreadable(std::io::Error::other(reason));
        if has_extension(path, &["ipynb"]) {
            return notebook(&read_up_to(path, LONGEST_NOTEBOOK).map_err(unreadable)?)
                .map_err(|it| codeless(&it));
        }
        let text = read_text(path).map_err(unreadable)?;
        if has_extension(path, &["md", "markdown"]) {
            let reason = "it has no block of code that names its language, as ```python does";
            return markdown(&text, problem, function).ok_or_else(|| codeless(reason));
        }
        let language =
            Language::of(path).ok_or_else(|| JudgeError::UnknownLanguage { path: name.into() })?;
        Ok(Self { language, text, cells: Vec::new(), note: None })
    }
}

fn notebook(json: &str) -> Result<Document, String> {
    let notebook: Value =
        serde_json::from_str(json).map_err(|it| format!("it is no notebook: {it}"))?;
    let named = notebook["metadata"]["language_info"]["name"].as_str().unwrap_or("python");
    let language = Language::named(named).ok_or("its language is not one that can be checked")?;
    let (mut lines, mut cells) = (Vec::new(), Vec::new());
    for cell in notebook["cells"].as_array().ok_or("it is no notebook: it has no cells")? {
        if cell["cell_type"] != "code" {
            continue;
        }
        let source = &cell["source"];
        let pieces = source.as_array().map_or(std::slice::from_ref(source), Vec::as_slice);
        let code: String = pieces.iter().filter_map(Value::as_str).collect();
        // Such lines are commands to the notebook itself.
        let plain =
            |line: &str| if line.starts_with(['%', '!']) { String::new() } else { line.into() };
        cells.push(lines.len() + 1);
        lines.extend(code.lines().map(plain));
    }
    let text = lines.join("\n");
    if text.len() as u64 > LONGEST_TEXT {
        return Err("its code is past the limit of 1 MiB".into());
    }
    Ok(Document { language, text, cells, note: None })
}

struct Block {
    /// The line of the page at which its code starts.
    line: usize,
    language: Language,
    code: String,
}

impl Block {
    fn has(&self, name_or_line: &str) -> bool {
        match name_or_line.parse() {
            Ok(line) => (self.line - 1..self.line + self.code.lines().count()).contains(&line),
            Err(_) => name_or_line.split('.').all(|name| self.code.contains(name)),
        }
    }
}

/// Those that name their language.
fn blocks(page: &str) -> Vec<Block> {
    let mut events = Parser::new(page).into_offset_iter();
    let (mut blocks, mut line, mut counted) = (Vec::new(), 2, 0);
    while let Some((event, bytes)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) = event else { continue };
        line += page[counted..bytes.start].matches('\n').count();
        counted = bytes.start;
        let mut code = String::new();
        while let Some((Event::Text(text), _)) = events.next() {
            code += &text;
        }
        let language = label.split([' ', ',']).next().and_then(Language::named);
        blocks.extend(language.map(|language| Block { line, language, code }));
    }
    blocks
}

/// People write up their attempts in order, and then perhaps translate the best. So the last in the
/// first language is taken, after as many empty lines as keep its own in place.
fn markdown(page: &str, problem: Problem, function: Option<&str>) -> Option<Document> {
    let blocks = blocks(page);
    let standing = |it: &Block| Survey::new(problem, it.language, &it.code, &()).standing;
    let attempts: Vec<_> = blocks.iter().filter(|it| standing(it) >= Standing::Runnable).collect();
    let chosen = attempts.iter().find(|it| function.is_some_and(|wanted| it.has(wanted)));
    let last = attempts.iter().rfind(|it| it.language == attempts[0].language);
    let Block { line, language, code } = chosen.or(last).copied().or(blocks.first())?;
    let others: Vec<_> = attempts.iter().map(|it| it.line).filter(|it| it != line).collect();
    let note = (!others.is_empty()).then(|| {
        format!(
            "The code from line {line} was checked. Other attempts start on the lines {others:?}. To \
             check one of those, add --function with its line."
        )
    });
    let text = "\n".repeat(line - 1) + code;
    Some(Document { language: *language, text, cells: Vec::new(), note })
}
