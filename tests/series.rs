//! Many results at once, against the same command run for one seed at a time.
#![cfg(feature = "cli")]

use std::process::{Command, Output};

fn volund(flags: &str, threads: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_volund"));
    command.args(flags.split(' ')).env("RAYON_NUM_THREADS", threads).output().unwrap()
}

fn bytes(flags: &str) -> Vec<u8> {
    let output = volund(flags, "2");
    assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
fn each_line_is_the_json_of_its_seed() {
    let recipes = [
        "maze --grid hex --width 70 --height 70 --ends random --solution",
        "maze --v 2 --shape fish --difficulty easy",
        "dungeon --v 2 --preset adventure",
        "open width=3&height=3&seed=oak",
    ];
    for recipe in recipes {
        let one_by_one = (8..=17).flat_map(|seed| bytes(&format!("{recipe} --seed {seed} --format json")));
        let together = bytes(&format!("{recipe} --seeds 8-17"));
        assert!(together == Vec::from_iter(one_by_one), "{recipe}");
        assert_eq!(together.iter().filter(|&&byte| byte == b'\n').count(), 10);
    }
}

#[test]
fn any_number_of_threads_writes_the_same_bytes() {
    for format in ["jsonl", "npy"] {
        let flags = format!("maze --width 12 --height 12 --seeds 0-8000 --format {format}");
        let [one, three, many] = ["1", "3", "40"].map(|threads| volund(&flags, threads).stdout);
        assert!(one.len() > 8000 * 144 && one == three && one == many, "{format}");
    }
}

#[test]
fn what_the_file_cannot_hold_is_warned_of_once() {
    let output = volund("maze --seeds 1-500 --ends random --format npy", "2");
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "volund: This npy file has no use for ends.\n");
}

#[test]
fn the_last_seeds_of_all_can_be_made() {
    let lines = bytes(&format!("maze --width 2 --height 2 --seeds {}-{}", u64::MAX - 2, u64::MAX));
    assert_eq!(String::from_utf8(lines).unwrap().lines().count(), 3);
}

#[test]
fn what_cannot_be_written_is_refused_by_its_cause_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        ("maze --seeds 9-1", "npy", "the lower first"),
        ("maze --seeds -3-4", "npy", "whole numbers"),
        ("maze --seeds 0-1000000000", "npy", "at most 1,000,000,000"),
        ("maze --seeds 1-3 --seed oak", "npy", "cannot be used with"),
        ("maze --seeds 1-3", "png", "must be jsonl or npy"),
        ("maze --format npy", "npy", "needs --seeds"),
        ("maze --seed 3", "NPY", "needs --seeds"),
        ("maze --seeds 100", "npy", "such as 1-1000"),
        ("maze --seeds 1-3 --grid hex", "npy", "only square mazes"),
        ("dungeon --seeds 1-3", "npy", "only square mazes"),
        ("open kind=book --seeds 1-3", "jsonl", "not for a book"),
        ("maze --seeds 5-9 --weave 90", "npy", "With the seed 5: "),
    ];
    for (flags, extension, cause) in refusals {
        let output = volund(&format!("{flags} -o {}/many.{extension}", folder.path().display()), "2");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{flags}: {message}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
