//! The `volund` command.

fn main() -> std::process::ExitCode {
    volund::run_command()
}
