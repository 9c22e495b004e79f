//! The command, run as a person would run it.
#![cfg(all(feature = "cli", unix))]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Runs a shell line in `folder`, under a 1 GiB memory cap, with `volund` as the command.
fn shell(folder: &Path, line: &str) -> Output {
    let script = format!("ulimit -v 1048576 2>/dev/null; volund() {{ \"$VOLUND\" \"$@\"; }}; {line}");
    Command::new("sh")
        .args(["-c", &script])
        .env("VOLUND", env!("CARGO_BIN_EXE_volund"))
        .current_dir(folder)
        .output()
        .unwrap()
}

fn output(folder: &Path, line: &str) -> String {
    let output = shell(folder, line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn picture(width: u32, height: u32, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    match pixels {
        [] => writer.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap(),
        _ => writer.write_image_data(pixels).unwrap(),
    }
    drop(writer);
    bytes
}

#[test]
fn a_fresh_seed_is_reported_and_gives_the_maze_again() {
    let first = shell(Path::new("."), "volund maze");
    let seed = String::from_utf8(first.stderr).unwrap().replace("volund: seed ", "");
    assert_eq!(output(Path::new("."), &format!("volund MAZE --Seed {seed}")).as_bytes(), first.stdout);
}

#[test]
fn exports_reopen_however_they_were_saved_since() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| output(folder.path(), line);
    fs::write(folder.path().join("shape.png"), picture(4, 3, &[9, 9, 9, 9, 9, 200, 200, 9, 9, 9, 9, 9]))
        .unwrap();
    let expected = run(
        "for e in PNG svg json txt tmx tmj cut; do volund maze --seed -5 --mask shape.png -o a.$e; done; cat a.txt",
    );
    let json: serde_json::Value = serde_json::from_str(&run("cat a.json")).unwrap();
    let pretty = serde_json::to_string_pretty(&json).unwrap().replace('\n', "\r\n").replace('&', "\\u0026");
    fs::write(
        folder.path().join("b.json"),
        format!("\u{feff}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    for source in [
        "a.PNG",
        "a.svg",
        "a.json",
        "b.json",
        "a.tmx",
        "a.tmj",
        "a.cut",
        &format!("'https://example.org/#{}'", json["link"].as_str().unwrap()),
    ] {
        assert_eq!(run(&format!("volund open {source}")), expected, "{source}");
    }
    assert!(run("volund open a.json --solution").contains('.'));
}

#[test]
fn a_failure_has_its_status_and_one_message_and_leaves_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let small = picture(2, 2, &[0, 9, 9, 200]);
    for (name, bytes) in [
        ("bomb.png", &picture(60_000, 60_000, &[])[..]),
        ("cut.png", &small[..50]),
        ("empty.txt", b""),
        ("old.png", b"kept"),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    fs::File::create(folder.path().join("huge.txt")).unwrap().set_len(3_000_000_000).unwrap();
    let failures = [
        ("maze --width -3", 2, "width must be a whole number from 1"),
        ("maze --width 1000000 --height 1000000", 2, "100,000,000"),
        ("maze --ends 0,600", 2, "ends must"),
        ("maze --format bmp", 2, "format must be txt, png"),
        ("maze --algorithm eller --grid hex", 2, "eller"),
        ("maze --mask bomb.png", 2, "bomb.png: the picture is 60,000 x 60,000"),
        ("maze --mask cut.png", 2, "cut.png: the picture is cut off"),
        ("maze --mask empty.txt", 2, "empty.txt: the file is empty"),
        ("maze --mask huge.txt", 2, "huge.txt: the file is too large"),
        ("maze --mask absent.png", 1, "absent.png: "),
        ("open old.png", 2, "old.png: the file is no maze"),
        ("open 'v=9&seed=1'", 2, "newer version"),
        ("book --count 2001", 2, "count must"),
    ];
    for (flags, status, words) in failures {
        let failed = shell(folder.path(), &format!("volund {flags} -o old.png"));
        let message = String::from_utf8(failed.stderr).unwrap();
        assert!(
            failed.status.code() == Some(status) && message.contains(words) && message.lines().count() == 1,
            "{flags}: {message}"
        );
    }
    let full = shell(folder.path(), "trap '' XFSZ; ulimit -f 1; volund maze -o old.png");
    assert_eq!(
        (full.status.code(), shell(folder.path(), "volund maze -o no/a.png").status.code()),
        (Some(1), Some(1))
    );
    assert_eq!(output(folder.path(), "cat old.png; ls -A | wc -l | tr -d ' '"), "kept5\n");
}

#[test]
fn an_interrupted_run_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let begin =
        "\"$VOLUND\" maze --width 9000 --height 9000 -o a.png & until ls -A | grep -q .; do sleep 0.05; done";
    assert_eq!(output(folder.path(), &format!("{begin}; sleep 0.1; kill $!; wait; ls -A")), "");
}

#[test]
fn a_well_known_extension_that_is_not_ours_is_refused_and_any_other_is_text() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.jpg", "a.WEBP", "a.html", "a.epub", "a.svg.gz"] {
        let refused = shell(folder.path(), &format!("volund maze -o {name}"));
        assert!(
            refused.status.code() == Some(2)
                && String::from_utf8(refused.stderr).unwrap().contains("does not write")
        );
    }
    let written = "for name in a.maze b; do volund maze --seed 1 -o $name; done; volund maze --seed 1 --format txt -o c.jpg";
    assert_eq!(
        output(folder.path(), &format!("{written}; cmp a.maze b && cmp b c.jpg && ls -A")),
        "a.maze\nb\nc.jpg\n"
    );
}

#[test]
fn files_are_treated_as_cp_treats_them() {
    let maze = "volund maze --width 1 --height 1 --seed 1";
    let cases = [
        (
            "echo kept > a; chmod 444 a; MAZE -o a 2>&1; echo $?; cat a",
            "volund: a: the file is read-only, so it was left as it is.\n1\nkept\n",
        ),
        ("ln -s gone a; MAZE -o a 2>/dev/null; echo $?; readlink a; ls -A", "1\ngone\na\n"),
        ("echo old > a; ln -s a b; MAZE -o b; readlink b; cat a", "a\nTEXT"),
        ("echo a long line of old words > a; ln a b; MAZE -o a; cat b; ls -A", "TEXTa\nb\n"),
        ("echo old > a; chmod 640 a; MAZE -o a; ls -l a | cut -c 1-10", "-rw-r-----\n"),
        ("echo first > log; MAZE -o /dev/stdout >> log; cat log", "first\nTEXT"),
        ("{ echo first; MAZE -o /dev/stdout; echo last; } > log; cat log", "first\nTEXTlast\n"),
        (
            "echo first > log; MAZE -o /dev/stderr 2>> log; MAZE -o /dev/fd/3 3>> log; cat log",
            "first\nTEXTTEXT",
        ),
        ("mkfifo a; MAZE -o a & cat a; wait; MAZE -o /dev/null; ls -A", "TEXTa\n"),
    ];
    for (line, expected) in cases {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            output(folder.path(), &line.replace("MAZE", maze)),
            expected.replace("TEXT", "###\n# #\n###\n"),
            "{line}"
        );
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells a program which signals it ignores")]
fn a_hang_up_ends_the_run_unless_it_is_ignored() {
    // Under `nohup` the signal is ignored, which children inherit and no shell can undo. A signal that is
    // caught goes back to its default in a child, so this process catches it.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::new(AtomicBool::new(false))).unwrap();
    for (prefix, expected) in [("", "129\n"), ("nohup", "0\na.txt\n")] {
        let folder = tempfile::tempdir().unwrap();
        let begin =
            format!("{prefix} \"$VOLUND\" maze --width 3000 --height 3000 -o a.txt >/dev/null 2>&1 &");
        let line =
            format!("{begin} until ls -A | grep -q .; do :; done; kill -HUP $!; wait $!; echo $?; ls -A");
        assert_eq!(output(folder.path(), &line), expected);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let ended = shell(
        Path::new("."),
        "{ volund maze --width 2000 --height 2000 --format trace; echo $? >&2; } | head -n 1",
    );
    assert_eq!(ended.stderr, b"0\n");
}

#[test]
fn every_example_in_the_help_works() {
    let folder = tempfile::tempdir().unwrap();
    let help = output(folder.path(), "volund --help");
    let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  volund ")).collect();
    assert!(examples.len() >= 5);
    fs::write(folder.path().join("homework.txt"), "S.#\n#.E").unwrap();
    let photo =
        image::load_from_memory(&shell(folder.path(), "volund maze --seed 1 --format png").stdout).unwrap();
    photo.into_rgb8().save(folder.path().join("photo.jpg")).unwrap();
    examples.iter().for_each(|example| drop(output(folder.path(), example)));
}

#[test]
fn files_are_the_same_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    for flags in [
        "maze --grid hex --width 40 --height 150 --cell-size 8 --format png",
        "book --count 20 --files png --cell-size 8 --format zip",
        "book --count 40 --format pdf",
    ] {
        let sum = |threads: u32| {
            output(
                folder.path(),
                &format!("export RAYON_NUM_THREADS={threads}; volund {flags} --seed 1 | cksum"),
            )
        };
        let alone = sum(1);
        assert_eq!([sum(2), sum(5)], [alone.clone(), alone], "{flags}");
    }
}

#[test]
fn a_wander_down_a_long_corridor_gives_its_one_maze() {
    let folder = tempfile::tempdir().unwrap();
    let row = |y: usize| match y % 4 {
        1 => "X".repeat(300) + ".",
        3 => ".".to_owned() + &"X".repeat(300),
        _ => ".".repeat(301),
    };
    fs::write(folder.path().join("corridor.txt"), Vec::from_iter((0..301).map(row)).join("\n")).unwrap();
    let carved = |algorithm: &str| {
        output(folder.path(), &format!("volund maze --seed 1 --mask corridor.txt --algorithm {algorithm}"))
    };
    let only = carved("prim");
    assert_eq!([carved("wilson"), carved("aldous-broder")], [only.clone(), only]);
}

#[test]
fn messages_are_in_the_language_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let message = |line: &str| String::from_utf8(shell(folder.path(), line).stderr).unwrap();
    assert!(message("volund maze --width 0 --lang es").contains("entre 1 y 1.000.000"));
    assert!(message("volund open 'width=0&lang=is'").contains("verður að vera"));
}

#[test]
fn a_file_is_no_link_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let line = "volund maze --seed 1 --width 4 -o '#1.txt' && volund check '#1.txt'";
    assert!(output(folder.path(), line).contains("\"width\":4"));
    let missing = shell(folder.path(), "volund check run=3/maze.txt");
    assert!(
        missing.stdout.is_empty() && String::from_utf8(missing.stderr).unwrap().contains("run=3/maze.txt: ")
    );
}

#[test]
fn a_file_that_is_not_for_the_players_says_so() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, is_told) in [("-o a.svg", false), ("--step 900 -o a.svg", true), ("-o a.md", true)] {
        let line =
            format!("volund dungeon --seed 1 --preset adventure --levels 1 --view players {flags} 2>&1");
        assert_eq!(output(folder.path(), &line).contains("every secret"), is_told, "{flags}");
    }
}

#[test]
fn a_file_with_two_names_grows_and_shrinks_under_both() {
    let folder = tempfile::tempdir().unwrap();
    output(folder.path(), "echo old >a.txt && ln a.txt b.txt");
    for width in [40, 3] {
        let make = format!("volund maze --seed 1 --width {width}");
        assert_eq!(
            output(folder.path(), &format!("{make} -o a.txt && cat b.txt")),
            output(folder.path(), &make)
        );
    }
}

#[test]
fn what_has_no_effect_is_said_and_the_result_is_still_written() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, words) in [
        ("maze --algorithm prim --scan columns", "scan has no effect"),
        ("maze --invert", "invert has no effect"),
        ("book --count 1 --grid dungeon --words Ann,Bob --format json", "words has no effect"),
        ("dungeon --locks 20", "locks is 20"),
        ("maze --shape heart --reveal --ends corners", "its own ends"),
        ("maze --colours night", "txt file has no use for"),
        ("maze -o x.npz && cat x.npz", "npz"),
        ("maze -o x.tsv && cat x.tsv", "tsv"),
        ("maze --format svg -o x.png && cat x.png", "this file holds svg"),
        ("maze -o x.schem && cat x.schem", "schem"),
    ] {
        let ended = shell(folder.path(), &format!("volund {flags}"));
        let said = String::from_utf8(ended.stderr).unwrap();
        assert!(
            ended.status.success() && !ended.stdout.is_empty() && said.contains(words),
            "{flags}: {said}"
        );
    }
    let plain = "volund maze --seed 1 --solution --colours night -o x.png && volund open x.png -o y.png";
    assert_eq!(shell(folder.path(), plain).stderr, b"");
}
