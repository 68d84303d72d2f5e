fn main() -> std::process::ExitCode {
    bundlescope::main()
}
