//! Damages sound inputs at random, and gives them to a parser. Each must end in a result, or in an
//! error that names its file. `.ci/fuzz` runs all targets under a cap on memory.

mod targets;

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use clap::Parser;
use fastrand::Rng;
use rocpd_tests::Folder;
use targets::Target;

/// One small input that takes longer has hung.
const PATIENCE: Duration = Duration::from_secs(60);
const MAX_KEPT: usize = 500;

#[derive(Parser)]
struct Arguments {
    target: Target,
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Gives how many inputs were refused and how many accepted. Some of the latter are damaged further.
fn fuzz(target: Target, seed: u64, folder: &Folder, mut goes_on: impl FnMut() -> bool) -> [u64; 2] {
    let (mut inputs, mut random, mut outcomes) = (target.seeds(), Rng::with_seed(seed), [0; 2]);
    let sound = inputs.len();
    assert!(inputs.iter().all(|input| target.accepts(input, folder)), "{target:?} refuses a seed");
    while goes_on() {
        let among = if random.bool() { sound } else { inputs.len() };
        let input = target.damage(&inputs[random.usize(..among)], &mut random);
        let is_accepted = target.accepts(&input, folder);
        outcomes[usize::from(is_accepted)] += 1;
        if is_accepted && inputs.len() < MAX_KEPT {
            inputs.push(input);
        } else if is_accepted {
            inputs[random.usize(sound..MAX_KEPT)] = input;
        }
    }
    outcomes
}

fn main() {
    let Arguments { target, seconds, seed } = Arguments::parse();
    let (folder, (alive, heard), began) = (Folder::default(), channel(), Instant::now());
    let last_input = folder.path(targets::INPUT);
    std::thread::spawn(move || {
        while heard.recv_timeout(PATIENCE) != Err(RecvTimeoutError::Timeout) {}
        eprintln!("{target:?} hangs on {}", last_input.display());
        std::process::exit(1);
    });
    // After a panic the folder stays, with the input that caused it.
    let folder = std::mem::ManuallyDrop::new(folder);
    eprintln!("{target:?}: the latest input is {}", folder.path(targets::INPUT).display());
    let [refused, accepted] = fuzz(target, seed, &folder, || {
        alive.send(()).is_ok() && began.elapsed().as_secs() < seconds
    });
    println!("{target:?}: {accepted} accepted and {refused} refused in {seconds} s");
    drop(std::mem::ManuallyDrop::into_inner(folder));
}

#[test]
fn each_target_meets_inputs_that_it_accepts_and_inputs_that_it_refuses() {
    let try_target = |target: Target| {
        let mut rounds = 0..if matches!(target, Target::Pages) { 50 } else { 200 };
        let outcomes = fuzz(target, 1, &Folder::default(), || rounds.next().is_some());
        assert!(outcomes.iter().all(|count| *count > 2), "{target:?}: {outcomes:?}");
    };
    std::thread::scope(|scope| {
        for target in <Target as clap::ValueEnum>::value_variants() {
            scope.spawn(|| try_target(*target));
        }
    });
}
