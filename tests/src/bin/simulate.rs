//! `make simulate`.

use std::panic::catch_unwind;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use clap::Parser;
use nightdesk_tests::cloud::Bug;
use nightdesk_tests::simulation::{self, Report};
use parking_lot::Mutex;
use tracing_subscriber::EnvFilter;

/// With the system's, a quarter of a run goes on allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs seeds of the fault simulation. RUST_LOG=simulation=debug,nightdesk=warn shows what happens in one.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many seeds to run, from --seed on.
    #[arg(long, default_value_t = 1)]
    seeds: u64,
    /// For each seed, the requests after which no more people arrive.
    #[arg(long, default_value_t = 2000)]
    operations: u64,
    /// How many times the usual number of people come in each rush.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    crowds: u32,
    /// Play nights of failing locks, controllers and internet, in place of the five businesses.
    #[arg(long)]
    night: bool,
    /// A bug to plant, which the run should find.
    #[arg(long)]
    plant: Option<Bug>,
    /// How many seeds run at once. One for each core if left out.
    #[arg(long)]
    jobs: Option<usize>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "off".into());
    // The SDK's spans draw on the seed's generator, so showing them would change the run.
    let filter = filter.add_directive("aws_sdk_dynamodb=off".parse().unwrap());
    tracing_subscriber::fmt().with_env_filter(filter).without_time().with_ansi(false).init();
    let (next, all, failed) = (AtomicU64::new(0), Mutex::new(Report::default()), Mutex::new(Vec::new()));
    let work = || {
        let offsets = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for seed in offsets.take_while(|offset| *offset < options.seeds).map(|offset| options.seed + offset) {
            let play = || match options.night {
                true => simulation::night::run(seed, options.plant),
                false => simulation::run_crowded(seed, options.operations, options.crowds, options.plant),
            };
            let Ok(report) = catch_unwind(play) else {
                println!("seed {seed} panicked");
                failed.lock().push(seed);
                continue;
            };
            println!(
                "seed {seed}: {} operations, fingerprint {:016x}",
                report.operations(),
                report.fingerprint
            );
            for violation in &report.violations {
                println!(
                    "  seed {seed} broke {} at {}: {}",
                    violation.rule, violation.subject, violation.detail
                );
            }
            failed.lock().extend(report.violations.first().map(|_| seed));
            all.lock().add(report);
        }
    };
    let jobs = options.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    std::thread::scope(|scope| (0..jobs).for_each(|_| drop(scope.spawn(work))));

    let (all, failed) = (all.into_inner(), failed.into_inner());
    println!("\nRequests made, and how many succeeded: {:?}", all.routes);
    println!("\nOrders: {:?}\n\nFaults: {:?}", all.endings, all.faults);
    let (operations, faults) = (all.operations(), all.faults.values().sum::<u64>());
    println!(
        "\n{operations} operations, {} invocations, {faults} faults. Failed seeds: {failed:?}",
        all.invocations
    );
    ExitCode::from(u8::from(!failed.is_empty()))
}
