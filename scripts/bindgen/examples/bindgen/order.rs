//! Puts a module's functions in an order that packs well.
//!
//! gzip finds repeats only within 32 KB, and wasm-bindgen lays functions out by size. With each function after those that
//! it shares most bytes with, the same module is about 4% smaller on the wire.

use std::collections::{HashMap, HashSet, VecDeque};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of this many bytes.
const RUN: usize = 6;
/// A run that more functions have is always near, and tells nothing.
const COMMON: usize = 60;
/// How far back a run still counts, in bytes.
const WINDOW: usize = 28_000;

struct Reorder {
    imported: u32,
    /// The functions in their new order, and the new place of each.
    order: Vec<usize>,
    places: Vec<u32>,
}

pub fn reorder(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let (order, mut places, mut module) = (alike_together(&bodies), vec![0; bodies.len()], Module::new());
    (0..).zip(&order).for_each(|(place, &function)| places[function] = place);
    Reorder { imported, order, places }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Takes next whichever function has the greatest share of its runs in the window.
fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(bodies.iter().map(|body| HashSet::<&[u8]>::from_iter(body.windows(RUN))));
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|&run| holders.entry(run).or_default().push(function));
    }
    holders.retain(|_, holders| holders.len() < COMMON);
    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    let (mut window, mut length) = (VecDeque::new(), 0);
    // By run, how many functions in the window have it. By function, how many of its runs are there.
    let (mut copies, mut shared) = (HashMap::<&[u8], i32>::new(), vec![0; bodies.len()]);
    let mut count = |function: usize, change: i32, shared: &mut [i32]| {
        for (run, holders) in runs[function].iter().filter_map(|run| holders.get_key_value(run)) {
            let copies = copies.entry(run).or_default();
            if *copies == 0 || *copies + change == 0 {
                holders.iter().for_each(|&holder| shared[holder] += change);
            }
            *copies += change;
        }
    };
    while let Some(best) =
        (0..left.len()).max_by_key(|&at| 1000 * shared[left[at]] as usize / runs[left[at]].len().max(8))
    {
        let function = left.remove(best);
        order.push(function);
        count(function, 1, &mut shared);
        while length > WINDOW
            && let Some(oldest) = window.pop_front()
        {
            count(oldest, -1, &mut shared);
            length -= bodies[oldest].len();
        }
        window.push_back(function);
        length += bodies[function].len();
    }
    order
}

impl Reencode for Reorder {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(index.checked_sub(self.imported).map_or(index, |own| self.imported + self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        types: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = types.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&function| _ = out.function(types[function]));
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, bodies: CodeSectionReader) -> Result<(), Error> {
        let bodies = bodies.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|function| self.parse_function_body(out, bodies[function].clone()))
    }
}
