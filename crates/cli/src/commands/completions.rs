use std::io::Write;

/// Print a script that completes commands and names in your shell
#[derive(clap::Args)]
#[command(after_help = "Example:
  dungeon completions bash > ~/.local/share/bash-completion/completions/dungeon")]
pub(crate) struct Args {
    /// The shell to write it for
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    // Made in memory, because `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::command_line(), "dungeon", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
