//! A paused program: its calls, and its variables by name.

use super::pointers::{Search, Target};
use super::wish::Key;
use crate::program::Program;
use crate::trace::debug::{DebugInfo, Variable};
use crate::trace::frames::Frame;
use crate::trace::layout::STACK_BYTES;
use crate::trace::memory::Memory;
use crate::trace::read_value::{Part, ValueReader};
use crate::trace::spot::{Spot, member_name};
use crate::trace::types::{Type, TypeId};
use crate::trace::value::{List, Value};
use std::rc::Rc;

/// The most variables of one scope that are read.
const MOST_VARIABLES: usize = 120;
/// The most letters that are read of the text that a `char *` points to.
const MOST_LETTERS: u32 = 60;

/// A variable, or a member of one that is a struct.
#[derive(Clone, PartialEq)]
pub struct Named {
    pub name: String,
    pub value: Rc<Value>,
    pub spot: Option<Spot>,
    pub is_parameter: bool,
    /// For an array that came as a parameter, the caller's name for it.
    pub alias: Option<String>,
    /// The cells that point to structs, and so can be followed.
    pub links: Vec<usize>,
}

/// Which part of the variable with a name is wanted, if any is.
pub type Wanted<'a> = &'a dyn Fn(&str) -> Option<Part>;

pub struct Paused<'a> {
    program: &'a Program,
    pub info: &'a DebugInfo,
    pub memory: &'a Memory<'a>,
    /// The outermost first.
    pub stack: Vec<Frame>,
    /// The pointers that are followed.
    opened: &'a [String],
}

impl<'a> Paused<'a> {
    pub fn new(
        program: &'a Program,
        memory: &'a Memory<'a>,
        depth: usize,
        opened: &'a [String],
    ) -> Paused<'a> {
        let stack = (0..depth).map(|depth| Frame::at(memory, depth)).collect();
        Paused { program, info: program.info(), memory, stack, opened }
    }

    pub fn reader(&self, frame: Option<&Frame>) -> ValueReader<'a> {
        ValueReader::new(&self.info.types, self.memory, frame.map(|frame| frame.locals).unwrap_or_default())
    }

    /// The variables that a frame has by now; or with none, the globals.
    fn declared(&self, frame: Option<&Frame>) -> Vec<&'a Variable> {
        let Some(frame) = frame else { return self.info.globals.iter().collect() };
        let all = frame.call.function(self.info).into_iter().flat_map(|function| &function.variables);
        all.filter(|variable| variable.scope.contains(&frame.place)).collect()
    }

    /// The values of those, with each struct, and each that a followed pointer leads to, member by member.
    pub fn variables(&self, frame: Option<&Frame>, wanted: Wanted) -> Vec<Named> {
        let mut found = Vec::new();
        for variable in self.declared(frame) {
            let reader = self.reader(frame);
            let mut pending = Vec::from_iter(
                reader.address(variable.home).map(|address| (variable.name.clone(), variable.kind, address)),
            );
            while let Some((name, kind, address)) = pending.pop().filter(|_| found.len() < MOST_VARIABLES) {
                let members = reader
                    .behind(kind, address)
                    .and_then(|(kind, address)| self.members(&name, ".", kind, address));
                if let Some(members) = members {
                    pending.extend(members.into_iter().rev());
                } else if let Some(part) = wanted(&name) {
                    let is_parameter = variable.is_parameter;
                    let value = reader.read(kind, address, part);
                    let named = Named {
                        name,
                        value: Rc::new(value),
                        spot: reader.spot(kind, address),
                        is_parameter,
                        alias: None,
                        links: Vec::new(),
                    };
                    let (named, followed) = self.with_pointers(&reader, named, part);
                    found.push(named);
                    pending.extend(followed.into_iter().rev());
                }
            }
        }
        found
    }

    /// The name, the type and the address of each member of a struct. A tuple's have no names, so it stays whole.
    fn members(
        &self,
        name: &str,
        sign: &str,
        kind: TypeId,
        address: u32,
    ) -> Option<Vec<(String, TypeId, u32)>> {
        let Type::Record { fields, .. } = &self.info.types[kind] else { return None };
        let members = fields.iter().map(|field| {
            (member_name(name, sign, &field.name), field.kind, address.wrapping_add(field.offset))
        });
        fields.iter().all(|field| field.name != "0").then(|| members.collect())
    }

    /// A variable with its pointers made plain, and the members of the structs that those are followed to.
    fn with_pointers(
        &self,
        reader: &ValueReader,
        mut named: Named,
        part: Part,
    ) -> (Named, Vec<(String, TypeId, u32)>) {
        if let Value::Pointer(address @ 1.., kind) = *named.value
            && named.is_parameter
            && let Some((alias, list)) = self.passed_array(reader, &named.name, address, kind, part)
        {
            (named.alias, named.value) = (Some(alias), Rc::new(Value::List(list)));
        }
        let (value, mut followed) = (named.value.clone(), Vec::new());
        let cells = value.list().map_or(std::slice::from_ref(&*value), |list| &list.items);
        for (index, cell) in cells.iter().enumerate() {
            let Value::Pointer(address @ 1.., kind) = *cell else { continue };
            let name = value.list().map_or(named.name.clone(), |list| {
                format!("{}[{}]", named.name, list.first as usize + index)
            });
            let Some(members) = self.members(&name, "->", kind, address) else { continue };
            named.links.push(index);
            followed.extend(members.into_iter().filter(|_| self.opened.contains(&name)));
        }
        if let Value::Pointer(address @ 1.., kind) = *value {
            named.value = Rc::new(Value::Other(format!("→ {}", self.pointee(reader, address, kind))));
        }
        (named, followed)
    }

    /// The array that a parameter points into, where it is used as one.
    fn passed_array(
        &self,
        reader: &ValueReader,
        name: &str,
        address: u32,
        kind: TypeId,
        part: Part,
    ) -> Option<(String, List)> {
        let target = self.target(address, kind)?;
        let is_struct = matches!(self.info.types[kind], Type::Record { .. });
        let is_array = self.program.build.source.has_before(name, '[') || (target.is_first && !is_struct);
        let list = reader.array(kind, address, target.items.filter(|_| is_array)?, part)?;
        Some((target.into_pointer(), list))
    }

    /// What a pointer points to: by its name where it has one, or else by its value.
    fn pointee(&self, reader: &ValueReader, address: u32, kind: TypeId) -> String {
        match (self.target(address, kind), &self.info.types[kind]) {
            (Some(Target { name, is_first: true, .. }), _) => format!("{name}[0]"),
            (Some(Target { name, .. }), _) => name,
            (_, Type::Opaque { .. }) => format!("{address:#x}"),
            (_, Type::Letter) => {
                let letters = reader.array(kind, address, MOST_LETTERS + 1, Part::beginning(MOST_LETTERS));
                letters.map_or("…".into(), |letters| Value::List(letters).brief())
            }
            _ => reader.glance(kind, address).brief(),
        }
    }

    fn target(&self, address: u32, kind: TypeId) -> Option<Target> {
        let search = Search { types: &self.info.types, memory: self.memory, address, kind };
        let in_scope = |frame: Option<&Frame>| {
            let reader = self.reader(frame);
            let within = |variable: &Variable| {
                search.within(&reader, &variable.name, variable.kind, reader.address(variable.home)?)
            };
            self.declared(frame).into_iter().find_map(within)
        };
        let holder = self.holder(address).map(|depth| &self.stack[depth]);
        holder.into_iter().chain(self.innermost_frames()).map(Some).chain([None]).find_map(in_scope)
    }

    /// The innermost frame of each function on the stack, the outermost first.
    pub fn innermost_frames(&self) -> Vec<&Frame> {
        let mut found: Vec<&Frame> = Vec::new();
        for frame in self.stack.iter().rev() {
            if found.iter().all(|inner| inner.call.function_index() != frame.call.function_index()) {
                found.insert(0, frame);
            }
        }
        found
    }

    /// Every variable that a key can name.
    pub fn in_sight(&self, part: Part) -> Vec<(Key, Named)> {
        let scopes = std::iter::once(None).chain(self.innermost_frames().into_iter().map(Some));
        let of_scope = |frame: Option<&Frame>| {
            let function = frame.map(|frame| frame.call.function_index());
            let variables = self.variables(frame, &|_| Some(part));
            variables.into_iter().map(move |named| (Key { function, name: named.name.clone() }, named))
        };
        scopes.flat_map(of_scope).collect()
    }

    /// None while the key's variable does not exist.
    pub fn variable(&self, key: &Key, part: Part) -> Option<Named> {
        let frame = match key.function {
            Some(function) => Some(self.stack.iter().rfind(|frame| frame.call.function_index() == function)?),
            None => None,
        };
        // The pointers on the way to it are wanted too.
        let wanted = |name: &str| key.name.starts_with(name).then_some(part);
        self.variables(frame, &wanted).into_iter().rfind(|named| named.name == key.name)
    }

    /// The list that a name stands for in the running call; or where it has none there, in the nearest that has.
    pub fn list_named(&self, name: &str, part: Part) -> Option<(Option<&Frame>, Named)> {
        let outer = self.innermost_frames().into_iter().rev().skip(1).map(Some);
        [self.stack.last(), None].into_iter().chain(outer).find_map(|frame| {
            let mut variables =
                self.variables(frame, &|own| name.starts_with(own).then_some(part)).into_iter();
            Some((frame, variables.rfind(|named| named.name == name && named.value.list().is_some())?))
        })
    }

    /// The cell that some indices lead to in a frame's variable, with its name.
    pub fn cell(&self, frame: Option<&Frame>, named: &Named, indices: &[u32]) -> Option<(String, Spot)> {
        let reader = self.reader(frame);
        indices.iter().try_fold((named.name.clone(), named.spot?), |(name, spot), index| {
            Some((reader.item_name(&name, spot, *index), reader.item(spot, *index)?))
        })
    }

    /// The depth of the call whose part of the stack an address is in.
    pub fn holder(&self, address: u32) -> Option<usize> {
        // A frame's base is under its variables, and the stack grows down.
        self.stack.iter().position(|frame| address < STACK_BYTES && frame.locals[0] <= address)
    }

    /// The variable or the cell that so many bytes at an address are, with its name.
    pub fn find(&self, address: u32, size: u32) -> Option<(String, Spot)> {
        let holder = self.holder(address).map(|depth| &self.stack[depth]);
        let outer = holder.into_iter().chain(self.innermost_frames()).map(Some);
        [self.stack.last(), None].into_iter().chain(outer).find_map(|frame| {
            let reader = self.reader(frame);
            self.declared(frame).into_iter().find_map(|variable| {
                reader.find(
                    &variable.name,
                    reader.spot(variable.kind, reader.address(variable.home)?)?,
                    address,
                    size,
                )
            })
        })
    }

    /// A frame's function, with its arguments.
    pub fn label(&self, frame: &Frame) -> String {
        frame.call.label(self.info, |address, kind| Some(self.target(address, kind)?.into_pointer()))
    }

    /// The line that a frame has come to.
    pub fn line(&self, frame: &Frame) -> u32 {
        let row = frame.call.function(self.info).and_then(|function| self.info.row_at(frame.place, function));
        row.map_or(0, |row| row.line)
    }
}
