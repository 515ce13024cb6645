//! Removes the constants that only a panic's message needs.

use walrus::ir::{Instr, InstrLocId, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, Module};

/// One constant. The linker is told to keep each in a segment of its own.
struct Segment {
    start: usize,
    bytes: Vec<u8>,
}

pub struct Constants(Vec<Segment>);

/// Collects every number in the code that could be an address.
struct Addresses(Vec<usize>);

impl Visitor<'_> for Addresses {
    fn visit_instr(&mut self, instr: &Instr, _: &InstrLocId) {
        match instr {
            Instr::Const(constant) => match constant.value {
                Value::I32(value) => self.0.push(value as u32 as usize),
                Value::I64(value) => self.0.extend([value as u32 as usize, (value >> 32) as u32 as usize]),
                _ => {}
            },
            Instr::Load(load) => self.0.push(load.arg.offset as usize),
            Instr::Store(store) => self.0.push(store.arg.offset as usize),
            _ => {}
        }
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = usize> {
    bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word) as usize)
}

impl Constants {
    pub fn of(module: &Module) -> Constants {
        let segments = module.data.iter().map(|data| match data.kind {
            DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } => {
                Segment { start: start as usize, bytes: data.value.clone() }
            }
            _ => panic!("a data segment has no fixed address"),
        });
        let mut segments: Vec<Segment> = segments.filter(|segment| !segment.bytes.is_empty()).collect();
        segments.sort_by_key(|segment| segment.start);
        Constants(segments)
    }

    /// For each constant, whether the module's code can reach it, directly or through others.
    pub fn reached(&self, module: &Module) -> Vec<bool> {
        let mut pending = Addresses(Vec::new());
        module
            .funcs
            .iter_local()
            .for_each(|(_, local)| dfs_in_order(&mut pending, local, local.entry_block()));
        let mut reached = vec![false; self.0.len()];
        while let Some(address) = pending.0.pop() {
            let Some(index) = self.0.partition_point(|segment| segment.start <= address).checked_sub(1)
            else {
                continue;
            };
            if !std::mem::replace(&mut reached[index], true) {
                pending.0.extend(words(&self.0[index].bytes));
            }
        }
        reached
    }

    /// Writes the constants back as one segment, with zeros for those that `dead` names.
    pub fn replace_in(self, module: &mut Module, dead: impl Fn(usize) -> bool) {
        let (base, mut image) = (self.0[0].start, Vec::new());
        for (_, segment) in self.0.iter().enumerate().filter(|(index, _)| !dead(*index)) {
            image.resize(segment.start - base, 0);
            image.extend(&segment.bytes);
        }
        blank_locations(&mut image, base);
        for data in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
            module.data.delete(data);
        }
        let memory = module.memories.iter_mut().next().expect("the module has a memory");
        let offset = ConstExpr::Value(Value::I32(base as i32));
        memory.data_segments =
            [module.data.add(DataKind::Active { memory: memory.id(), offset }, image)].into_iter().collect();
    }
}

/// Zeroes each panic's source location: a path's address and length, a line and a column.
/// That also keeps the paths of the building machine out of the module.
fn blank_locations(image: &mut [u8], base: usize) {
    let original = image.to_vec();
    for (index, record) in words(&original).collect::<Vec<_>>().windows(4).enumerate() {
        let Some(start) = record[0].checked_sub(base) else { continue };
        let path = original.get(start..start + record[1] + 1).unwrap_or_default();
        if path.ends_with(b".rs\0") && path[..record[1]].iter().all(|byte| !byte.is_ascii_control()) {
            image[start..start + record[1]].fill(0);
            image[4 * index..4 * index + 16].fill(0);
        }
    }
}
