//! Makes one maze with knossos: `peer ALGORITHM WIDTH HEIGHT SEED`.

use knossos::maze::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, width, height, seed] = &arguments[..] else {
        return Err("usage: peer ALGORITHM WIDTH HEIGHT SEED".into());
    };
    let algorithm: Box<dyn Algorithm> = match name.as_str() {
        "hunt-and-kill" => Box::new(HuntAndKill::new()),
        "backtracker" => Box::new(RecursiveBacktracking),
        "prim" => Box::new(Prim::new()),
        "kruskal" => Box::new(Kruskal),
        "aldous-broder" => Box::new(AldousBroder),
        "growing-tree" => Box::new(GrowingTree::new(Method::Newest50Random50)),
        "eller" => Box::new(Eller),
        "sidewinder" => Box::new(Sidewinder),
        "binary-tree" => Box::new(BinaryTree::new(Bias::NorthWest)),
        "recursive-division" => Box::new(RecursiveDivision),
        _ => return Err(format!("knossos has no {name}").into()),
    };
    let builder = OrthogonalMazeBuilder::new().width(width.parse()?).height(height.parse()?);
    std::hint::black_box(builder.seed(Some(seed.parse()?)).algorithm(algorithm).build());
    Ok(())
}
