//! Caliper's own format, for `cali-query` and for Hatchet's `from_caliperreader`.

use std::fmt::Display;
use std::io::{self, Write};

use itertools::Itertools;

use super::ActivityProfile;
use super::columns::{ACTIVITY, KERNEL, RANK, Unit};
use super::tree::{Node, Role};

// The nodes that every file has.
const INTEGER: usize = 1;
const UNSIGNED: usize = 2;
const STRING: usize = 3;
const DOUBLE: usize = 5;
const NAME: usize = 8;
const PROPERTIES: usize = 10;
const FIRST_FREE: usize = 12;

// The properties of an attribute.
const AS_VALUE: u32 = 1;
const THREAD_SCOPE: u32 = 20;
const SKIP_EVENTS: u32 = 64;
const NESTED: u32 = 256;
const GLOBAL: u32 = 512;
const AGGREGATABLE: u32 = 2048;

struct Stream<W> {
    out: W,
    next: usize,
}

fn escaped(text: &str) -> String {
    // The format has no escape for control characters other than a newline, so they are spelled out.
    let line =
        |line| crate::printable(line).replace('\\', r"\\").replace(',', r"\,").replace('=', r"\=");
    text.split('\n').map(line).join(r"\n")
}

impl<W: Write> Stream<W> {
    fn node(
        &mut self,
        attribute: usize,
        data: impl Display,
        parent: Option<usize>,
    ) -> io::Result<usize> {
        let parent = parent.map(|parent| format!(",parent={parent}")).unwrap_or_default();
        writeln!(
            self.out,
            "__rec=node,id={},attr={attribute},data={}{parent}",
            self.next,
            escaped(&data.to_string())
        )?;
        self.next += 1;
        Ok(self.next - 1)
    }

    /// Declares an attribute below a type's node, or below an alias there.
    fn attribute(&mut self, name: &str, properties: u32, below: usize) -> io::Result<usize> {
        let properties = self.node(PROPERTIES, properties, Some(below))?;
        self.node(NAME, name, Some(properties))
    }
}

impl ActivityProfile {
    /// Writes the `.cali` format.
    pub fn write_cali(&self, out: impl Write) -> io::Result<()> {
        let mut stream = Stream { out, next: FIRST_FREE };
        let alias = stream.attribute("attribute.alias", SKIP_EVENTS, STRING)?;
        let mut attributes = Vec::new();
        for column in self.columns() {
            let r#type =
                if matches!(column.unit, Unit::Seconds | Unit::Raw) { DOUBLE } else { UNSIGNED };
            let title = stream.node(alias, &column.title, Some(r#type))?;
            attributes.push(stream.attribute(
                &column.attribute,
                AS_VALUE | SKIP_EVENTS | AGGREGATABLE,
                title,
            )?);
        }
        attributes.push(stream.attribute(RANK, AS_VALUE | SKIP_EVENTS, INTEGER)?);
        let ids = self.write_nodes(&mut stream)?;
        for (&(node, rank), row) in &self.rows {
            let cells = attributes
                .iter()
                .zip(self.values(node, row).into_iter().chain([Some(rank.into())]));
            let (attributes, values): (Vec<usize>, Vec<_>) =
                cells.filter_map(|(attribute, value)| Some((attribute, value?))).unzip();
            writeln!(
                stream.out,
                "__rec=ctx,ref={},attr={},data={}",
                ids[node],
                attributes.iter().format("="),
                values.iter().format("=")
            )?;
        }
        let ranks = self.rows.keys().map(|(_, rank)| rank.saturating_add(1)).max().unwrap_or(1);
        let mut globals = None;
        for (name, value) in [("mpi.world.size", ranks), ("dropped_records", self.dropped_records)]
        {
            let attribute = stream.attribute(name, GLOBAL, UNSIGNED)?;
            globals = Some(stream.node(attribute, value, globals)?);
        }
        writeln!(stream.out, "__rec=globals,ref={}", globals.unwrap_or_default())
    }

    /// Gives the id that each node of the tree has in the stream.
    fn write_nodes(&self, stream: &mut Stream<impl Write>) -> io::Result<Vec<usize>> {
        let region = stream.attribute("region", NESTED | THREAD_SCOPE, STRING)?;
        let call = stream.attribute("rocm.api", NESTED | THREAD_SCOPE, STRING)?;
        let activity = stream.attribute(ACTIVITY, SKIP_EVENTS, STRING)?;
        let kernel = stream.attribute(KERNEL, SKIP_EVENTS, STRING)?;
        let nodes = &self.tree.nodes;
        // Hatchet puts a copy in the place of its call, where two can then collide.
        let moved = |node: &'_ Node| {
            let call = &nodes[node.parent.filter(|_| node.role == Role::Copy)?];
            call.name.contains("hipMemcpy").then(|| (call.parent, node.name.clone()))
        };
        let copies = nodes.iter().filter_map(moved).counts();
        let mut ids: Vec<usize> = Vec::new();
        for node in nodes {
            let parent = node.parent.map(|parent| ids[parent]);
            // Hatchet also ignores the activity of a path with a single region.
            let is_folded = node.depth == 1 || moved(node).is_some_and(|place| copies[&place] > 1);
            ids.push(match (node.activity().filter(|_| !is_folded), node.role) {
                (Some(name), Role::Kernel) => {
                    let parent = stream.node(activity, name, parent)?;
                    stream.node(kernel, &node.name, Some(parent))?
                }
                (Some(name), _) => stream.node(activity, name, parent)?,
                (None, role) => stream.node(
                    if role == Role::Call { call } else { region },
                    &node.name,
                    parent,
                )?,
            });
        }
        Ok(ids)
    }
}
