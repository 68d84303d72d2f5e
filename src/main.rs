/// Compiling regexes and scanning small files allocate often, and this is a tenth faster at it than glibc's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    bundlescope::main()
}
