//! Mazes in text.

use super::*;
use crate::picture::book::single;
use crate::picture::draw::Item;
use kurbo::Rect;

const BLOCKS: &str = "# #####\n#   # #\n# ### #\n#     #\n##### #";

fn figures(link: &str) -> [Option<u64>; 5] {
    let found = check(link);
    ["width", "height", "pieces", "loops", "steps"].map(|name| found[name].as_u64())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn our_own_text_reads_back(width in 2..14, height in 2..12, seed in 0..999, ends in "|ends=across|ends=corners&solution=1|ends=centre", kind in select(&["", "braid=100", "weave=80", "algorithm=recursive-division", "shape=fish&width=24&height=18", "text=Hi&width=30&height=24"][..])) {
        let link = format!("width={width}&height={height}&seed={seed}&{ends}&{kind}");
        let (own, opened) = (json(&link), json(&link_of(text(&link, Format::Txt))));
        prop_assert_eq!(passages(&opened), passages(&own));
        if ends == "ends=across" {
            prop_assert_eq!(BTreeSet::from(["start", "finish"].map(|end| number(&opened[end]))), BTreeSet::from(["start", "finish"].map(|end| number(&own[end]))));
        }
    }

    #[test]
    fn any_blocks_give_the_moves_of_a_plain_search(width in 3..10usize, walls in prop::collection::vec(prop::bool::weighted(0.3), 90), marks in (0..90usize, 1..9usize)) {
        let mut symbols = Vec::from_iter(walls[..90 / width * width].iter().map(|&is_wall| if is_wall { '#' } else { '.' }));
        let [start, finish] = [marks.0, marks.0 + marks.1].map(|place| place % symbols.len());
        (symbols[start], symbols[finish]) = ('S', 'E');
        let beside = |place: usize| (0..symbols.len()).filter(|&next| symbols[next] != '#' && (next.abs_diff(place) == width || next.abs_diff(place) == 1 && next / width == place / width)).collect();
        let moves = Graph((0..symbols.len()).map(beside).collect()).distances(start)[finish];
        let link = link_of(Vec::from_iter(symbols.chunks(width).map(String::from_iter)).join("\n"));
        prop_assert_eq!(figures(&link)[4], moves.map(|moves| moves as u64));
        prop_assert_eq!(figures(&link_of(text(&link, Format::Txt))), figures(&link));
    }
}

#[test]
fn blocks_read_the_same_in_every_dress() {
    let digits = |joint: &str, (open, close): (&str, &str)| {
        let row = |line: &str| {
            format!(
                "{open}{}{close}",
                Vec::from_iter(line.chars().map(|symbol| if symbol == '#' { "1" } else { "0" })).join(joint)
            )
        };
        Vec::from_iter(BLOCKS.lines().map(row)).join("\n")
    };
    let forms = [
        BLOCKS.replace('#', "%"),
        BLOCKS.replace(' ', "-"),
        format!("My maze\n=======\n{BLOCKS}\n-------"),
        BLOCKS.replace('#', "██").replace(' ', "  "),
        BLOCKS.replace('#', "⬛").replace(' ', "⬜"),
        format!("5 7\r\n{}\r\n", BLOCKS.replace(' ', ".").replace('\n', "\r\n")),
        format!("```\n    {}\n```", BLOCKS.replace('\n', "\n    ")),
        format!("maze = [\n  \"{}\",\n]", BLOCKS.replace('\n', "\",\n  \"")),
        digits("", ("", "")),
        digits(" ", ("", "")),
        digits(",", ("", "")),
        format!("0,1,2,3,4,5,6\n{}", digits(",", ("", ""))),
        digits(" ", ("", "")).replace('0', "0.0e+00").replace('1', "1.0e+00"),
        format!("# 1 = wall\nmaze = [{}]\nstart = (0, 1)", digits(", ", ("[", "],"))),
        format!(
            "{{\"maze\": [{}]}}",
            digits(", ", ("[", "],")).replace('0', "false").replace('1', "true").replace("[true", "[1")
        ),
        format!("maze = \"\"\"\n{BLOCKS}\n\"\"\""),
        BLOCKS.replace('\n', "\n    "),
        format!("sep=;\nMy maze;;\n{}\n;;;", digits(";", ("", ";"))),
        format!("Homework 3\n\n{BLOCKS}\n\nFind the way."),
        format!(
            "int maze[5][7] = {{\n/* old:\n{{1, 1, 1, 1, 1, 1, 1}},\n*/\n{}\n}};",
            digits(", ", ("{", "},"))
        ),
        digits("\t", ("", "")),
        digits("", ("", "")).replace('0', "_").replace('1', "0").replace('_', "1"),
        format!("grid = [{}]", digits(", ", ("[", "],"))),
        format!("[{}]", digits(" ", ("[", "]"))),
    ];
    assert_eq!(figures(&link_of(BLOCKS)), [3, 2, 1, 0, 8].map(Some));
    for form in forms {
        assert_eq!(link_of(&*form), link_of(BLOCKS), "{form}");
    }
}

#[test]
fn a_row_with_words_or_letters_in_it_is_no_heading_and_labels_are_no_row() {
    for form in [
        "Start,1,,,\n,1,,1,\n,,,1,End",
        "SWPPP\nPWPWP\nPPPWE",
        "| S | # |   |   |   |\n|---|---|---|---|---|\n|   | # |   | # |   |\n|   |   |   | # | E |",
        "  0 1 2 3 4\n0 S # . . .\n1 . # . # .\n2 . . . # E",
        "A,B,C,D,E\nS,1,0,0,0\n0,1,0,1,0\n0,0,0,1,E",
        "char[][] m = {\n\"S#...\".toCharArray(),\n\".#.#.\".toCharArray(),\n\"...#E\".toCharArray()};",
        "{{0,1,0,0,0},\n{0,1,0,1,0},\n{0,0,0,1,9}}",
    ] {
        assert_eq!(link_of(form), link_of("S#...\n.#.#.\n...#E"), "{form}");
    }
}

#[test]
fn line_art_reads_the_same_in_every_dress() {
    for form in [
        "+  +--+--+\n|     |  |\n+  +--+  +\n|        |\n+--+--+  +",
        "o   o---o---o\n|       |   |\no   o---o   o\n|           |\no---o---o   o",
        "╷ ╶─┬─┐\n│ ╶─┘ │\n└───╴ ╵",
        "╷   ╶───┬───┐\n│       │   │\n│   ╶───┘   │\n│           │\n└───────╴   ╵",
        "  ____\n|  _| |\n|___  |",
    ] {
        assert_eq!(passages(&json(&link_of(form))), passages(&json(&link_of(BLOCKS))), "{form}");
        assert_eq!(figures(&link_of(form)), [3, 2, 1, 0, 3].map(Some), "{form}");
    }
}

#[test]
fn ends_come_from_marks_and_the_nearest_goal_counts() {
    assert_eq!(
        figures(&link_of("o---o---o---o\n| G   S     |\no   o---o   o\n|     G   G |\no---o---o---o"))[4],
        Some(1)
    );
    assert_eq!(figures(&link_of("%%%%%%\n%P % %\n%   .%\n%%%%%%"))[4], Some(4));
    assert_eq!(
        figures(&link_of("type octile\nheight 2\nwidth 4\nmap\n..T.\n..@.")),
        [Some(4), Some(2), Some(2), Some(1), None]
    );
    assert_eq!(figures(&link_of("S 1 0\n0 1 0\n0 1 E"))[4], Some(4));
    let understood = read("##B#\n#  #\nA ##").unwrap().understood.unwrap().in_english();
    assert_eq!(understood, "Read as 4 × 3 cells, with \"#\" for walls. It runs from \"A\" to \"B\".");
}

#[test]
fn what_is_unclear_or_no_maze_is_refused_by_its_cause() {
    for (file, cause) in [
        ("Dear Ada,\nhere is the maze.\nYours, Bo", "no maze"),
        (" ##### \n#######\n#######\n#######\n ##### ", "no maze"),
        ("#####\n#S.S#\n#.#E#\n#####", "2 starts"),
        ("#####\n#S.?#\n#.#E#\n#####", "line 2 has \"?\""),
        ("#####\n#S..#\n#E#\n#####", "line 3 has 3"),
        ("6 5\n#####\n#S.E#\n#####", "says 6 × 5"),
        ("0110\n1001\n0111", "could be"),
        ("+--+--+\n|  |   |\n+--+--+", "unevenly"),
        ("#N/A error,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,E,0,0,1\n1,1,1,1,1", "line 1"),
        ("1,1,1,1\n1,,,1\n,,,\n1,,,1\n1,1,1,1", "line 3 is empty"),
        ("9999999999999999999x5\n#####\n#S.E#\n#####", "says"),
        ("{\\rtf1 ###}", "RTF"),
        (r#"{"width":2,"height":1,"passages":[[0,1]],"start":0,"finish":2}"#, "from 0 to 1"),
    ] {
        assert!(refusal(file).contains(cause), "{file}: {}", refusal(file));
    }
}

#[test]
fn a_maze_whose_cells_are_blocks_takes_any_ends_and_every_format() {
    for blocks in ["######\n#S...#\n###.##\n#E...#\n######", "######\n#S...#\n#..#.#\n#E...#\n######"] {
        let link = link_of(blocks);
        for ends in ["suggested", "across", "corners", "centre", "longest"] {
            assert!(
                numbers(&json(&format!("{link}&ends={ends}&solution=1"))["solution"]).len() > 1,
                "{ends}"
            );
        }
        for format in Format::offered_for(&recipe(&link)).into_iter().filter(|&format| format != Format::Maz)
        {
            assert!(!bytes(&format!("{link}&cell-size=4&solver=a-star"), format).is_empty());
        }
        let map: Value = serde_json::from_str(&text(&link, Format::Tmj)).unwrap();
        let tiles = numbers(&map["layers"][0]["data"]);
        assert_eq!([&map["width"], &map["height"]].map(number), [6, 5]);
        assert!(
            tiles
                .iter()
                .map(|&tile| tile == tiles[0])
                .eq(blocks.replace('\n', "").chars().map(|block| block == '#'))
        );
        let finish = &map["layers"][1]["objects"][1];
        let tile_size = number(&map["tilewidth"]) as f64;
        assert_eq!(["x", "y"].map(|axis| finish[axis].as_f64().unwrap() / tile_size), [1.5, 3.5]);
    }
}

#[test]
fn a_maze_whose_cells_are_blocks_is_printed_whole() {
    for top in ["######", "#.####"] {
        let link = link_of(format!("{top}\n#S...#\n###.##\n#E...#\n######"));
        let sheet = single::sheets(&world(&format!("{link}&orientation=portrait"))).unwrap().remove(0);
        let Some(Item::Figure(figure)) = sheet.items.last() else { panic!("the maze is set last") };
        let printed = figure.view.rect(Rect::new(0.0, 0.0, 6.0, 5.0));
        assert!(sheet.size.to_rect().contains_rect(printed) && printed.width() > 0.7 * sheet.size.width);
    }
}

#[test]
fn no_row_is_taken_for_a_rule_or_a_heading() {
    let walled = "======\n=S...=\n===.==\n=E...=\n======";
    assert_eq!(link_of(walled), link_of(walled.replace('=', "#")));
    let open = "------\n-S-#--\n--##E-\n------";
    assert_eq!(link_of(open), link_of(open.replace('-', ".")));
    let marked_on_top = "XSXXDX\nX.X..X\nX....X\nXXXXXX";
    assert_eq!(link_of(marked_on_top), link_of(marked_on_top.replace('X', "#")));
}
