//! The reference game.

fn main() -> std::process::ExitCode {
    piskvorky::run_command_line(std::env::args_os())
}
