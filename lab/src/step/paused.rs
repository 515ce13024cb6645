//! A paused program: its calls, and its variables by name.

use crate::session::Program;
use crate::trace::debug::{Function, Variable};
use crate::trace::frames::{Frame, Frames};
use crate::trace::types::Type;
use crate::trace::value::{Memory, Part, Peek, Value};
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

/// The most variables of one scope that are read, and how deep into structs their names go.
const MOST_VARIABLES: usize = 80;
const MOST_NESTED: usize = 3;

/// A variable, or a member of one that is a struct.
#[derive(Clone, PartialEq)]
pub struct Named {
    pub name: String,
    pub value: Rc<Value>,
    pub is_parameter: bool,
}

/// Which part of the variable with a name is wanted, if any is.
pub type Wanted<'a> = &'a dyn Fn(&str) -> Option<Part>;

/// Where a variable lies, and the size of its items if it is an array.
struct Extent {
    name: String,
    bytes: Range<u32>,
    stride: Option<u32>,
}

pub struct Paused<'a> {
    program: &'a Program,
    memory: &'a Memory<'a>,
    pub frames: Frames<'a>,
    /// The outermost first.
    pub stack: Vec<Frame>,
    extents: OnceCell<Vec<Extent>>,
}

impl<'a> Paused<'a> {
    pub fn new(program: &'a Program, memory: &'a Memory<'a>, depth: usize) -> Paused<'a> {
        let frames = Frames { memory, address: program.compiled.frames };
        let stack = (0..depth).map(|depth| frames.at(depth)).collect();
        Paused { program, memory, frames, stack, extents: OnceCell::new() }
    }

    pub fn function(&self, frame: &Frame) -> Option<&'a Function> {
        frame.function(&self.program.compiled.info)
    }

    /// A name as the program's own text has it.
    pub fn restored(&self, name: &str) -> String {
        self.program.build.restore_names(name)
    }

    /// The variables that a frame has by now; or with none, the globals.
    fn declared(&self, frame: Option<&Frame>) -> Vec<&'a Variable> {
        let Some(frame) = frame else { return self.program.compiled.info.globals.iter().collect() };
        let all = self.function(frame).into_iter().flat_map(|function| &function.variables);
        all.filter(|variable| variable.scope.contains(&frame.place())).collect()
    }

    /// The values of those.
    pub fn variables(&self, frame: Option<&Frame>, wanted: Wanted) -> Vec<Named> {
        let mut found = Vec::new();
        for variable in self.declared(frame) {
            let peek = Peek::within(self.memory, frame);
            let mut pending = Vec::from_iter(
                peek.address(variable.home)
                    .map(|address| (self.restored(&variable.name), &*variable.kind, address, 0)),
            );
            while let Some((name, kind, address, nesting)) =
                pending.pop().filter(|_| found.len() < MOST_VARIABLES)
            {
                match peek.behind(kind, address) {
                    Some((Type::Record { fields, .. }, address)) if nesting < MOST_NESTED => {
                        pending.extend(fields.iter().rev().map(|field| {
                            let member = member_name(&name, &self.restored(&field.name));
                            (member, &*field.kind, address.wrapping_add(field.offset), nesting + 1)
                        }))
                    }
                    _ => found.extend(wanted(&name).map(|part| {
                        let value = match peek.read(kind, address, part) {
                            Value::Address(to) => self
                                .name_at(to)
                                .map_or(Value::Address(to), |name| Value::Other(format!("→ {name}"))),
                            value => value,
                        };
                        Named { name, value: Rc::new(value), is_parameter: variable.is_parameter }
                    })),
                }
            }
        }
        found
    }

    fn extents(&self) -> Vec<Extent> {
        let scopes = std::iter::once(None).chain(self.stack.iter().map(Some));
        let extent = |frame, variable: &Variable| {
            let peek = Peek::within(self.memory, frame);
            let start = peek.address(variable.home)?;
            let stride = if let Type::Array(item, _) = &*variable.kind { peek.size(item) } else { None };
            let bytes = start..start.checked_add(peek.size(&variable.kind)?)?;
            Some(Extent { name: self.restored(&variable.name), bytes, stride })
        };
        scopes
            .flat_map(|frame| {
                self.declared(frame).into_iter().filter_map(move |variable| extent(frame, variable))
            })
            .collect()
    }

    /// The variable, or the array's item, that a pointer points to.
    fn name_at(&self, address: u32) -> Option<String> {
        let Extent { name, bytes, stride } = self
            .extents
            .get_or_init(|| self.extents())
            .iter()
            .find(|extent| extent.bytes.contains(&address))?;
        match address - bytes.start {
            0 => Some(name.clone()),
            offset => Some(format!("{name}[{}]", offset.checked_div((*stride)?)?)),
        }
    }

    /// A frame's function, with its parameters as they now are.
    pub fn label(&self, frame: &Frame) -> String {
        let peek = Peek::within(self.memory, Some(frame));
        let argument =
            |parameter: &Variable| match peek.glance(&parameter.kind, peek.address(parameter.home)?) {
                Value::Address(to) => self.name_at(to).or_else(|| Some(Value::Address(to).brief())),
                Value::List(list) if !matches!(list.items.first(), Some(Value::Letter(_))) => None,
                value => Some(value.brief()),
            };
        let Some(function) = self.function(frame) else { return "…".into() };
        let parameters =
            function.variables.iter().filter(|variable| variable.is_parameter && variable.name != "this");
        let arguments: Vec<_> =
            parameters.map(|parameter| argument(parameter).unwrap_or("…".into())).collect();
        format!("{}({})", self.restored(&function.name), arguments.join(", "))
    }

    /// The line that a frame has come to.
    pub fn line(&self, frame: &Frame) -> u32 {
        let row = self
            .function(frame)
            .and_then(|function| self.program.compiled.info.row_at(frame.place(), function));
        row.map_or(0, |row| row.line)
    }
}

/// A base class has no name, and its members go by their own.
fn member_name(owner: &str, member: &str) -> String {
    match (owner, member) {
        (_, "") => owner.into(),
        ("this", _) => format!("this->{member}"),
        _ => format!("{owner}.{member}"),
    }
}
