use std::process::Command;
use volund::{Format, Recipe};

#[test]
fn the_example_hides_treasure_in_dead_ends_of_the_maze_that_its_link_gives() {
    let run = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--locked", "--example", "treasure", "--", "elm"])
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let printed = String::from_utf8(run.stdout).unwrap();
    let (level, last) = printed.trim_end().rsplit_once('\n').unwrap();

    let link = last.split_once('#').unwrap().1.replace("ends=corners", "ends=none");
    let mut text = Vec::new();
    Recipe::from_link(&link).unwrap().export(Format::Txt, &mut text).unwrap();
    assert_eq!(level.replace(['$', '@', '>'], " "), String::from_utf8(text).unwrap().trim_end());

    let stride = level.find('\n').unwrap() + 1;
    let is_wall = |place: &usize| level.as_bytes()[*place] == b'#';
    let walls_around =
        |(at, _)| [at - 1, at + 1, at - stride, at + stride].into_iter().filter(is_wall).count();
    assert_eq!(Vec::from_iter(level.match_indices('$').map(walls_around)), [3; 5]);
}
