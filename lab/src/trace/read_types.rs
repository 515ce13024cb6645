//! Reads types from DWARF, and knows the library's containers by their names.

use super::dwarf::{Dwarf, Entry};
use super::types::{Field, Length, Storage, Type, TypeId, Types};
use gimli::{AttributeValue, UnitOffset};
use std::collections::HashMap;

/// Each container that is opened, and its size where DWARF only declares it.
const CONTAINERS: [(&str, u32); 13] = [
    ("vector", 12),
    ("deque", 24),
    ("queue", 24),
    ("stack", 24),
    ("priority_queue", 16),
    ("list", 12),
    ("set", 12),
    ("multiset", 12),
    ("map", 12),
    ("multimap", 12),
    ("unordered_set", 20),
    ("unordered_map", 20),
    ("bitset", 0),
];

/// What comes before the item in a node: a tree's three links and its colour, or two words.
const TREE_LINKS: u32 = 13;
const LIST_LINKS: u32 = 8;

/// The tags that only give another type a name or a quality.
const WRAPPERS: [gimli::DwTag; 5] = [
    gimli::DW_TAG_typedef,
    gimli::DW_TAG_const_type,
    gimli::DW_TAG_volatile_type,
    gimli::DW_TAG_restrict_type,
    gimli::DW_TAG_enumeration_type,
];

pub struct TypeReader<'a, 'u> {
    dwarf: Dwarf<'a, 'u>,
    pub all: Types,
    known: HashMap<Option<UnitOffset>, TypeId>,
}

fn opaque(name: &str, size: u32) -> Type {
    Type::Opaque { size, name: name.split('<').next().unwrap_or_default().into() }
}

impl<'a, 'u> TypeReader<'a, 'u> {
    pub fn new(dwarf: Dwarf<'a, 'u>) -> TypeReader<'a, 'u> {
        TypeReader { dwarf, all: Types::default(), known: HashMap::new() }
    }

    /// The entry of what has a type, without its wrappers; none for `void`.
    fn plain(&self, typed: &Entry<'a, '_>) -> Option<Entry<'a, 'u>> {
        let entry = self.dwarf.type_entry(typed)?;
        if WRAPPERS.contains(&entry.tag()) { self.plain(&entry) } else { Some(entry) }
    }

    /// The type of a variable, a member, an array's items or a function's result.
    pub fn type_of(&mut self, typed: &Entry<'a, '_>) -> TypeId {
        let entry = self.plain(typed);
        let offset = entry.as_ref().map(Entry::offset);
        if let Some(known) = self.known.get(&offset) {
            return *known;
        }
        let id = self.all.add(opaque("void", 0));
        self.known.insert(offset, id);
        if let Some(entry) = entry {
            self.all.0[id.0] = self.read(&entry);
        }
        id
    }

    fn size(&self, entry: &Entry<'a, '_>) -> u32 {
        self.dwarf.number(entry, gimli::DW_AT_byte_size).unwrap_or(0)
    }

    fn read(&mut self, entry: &Entry<'a, '_>) -> Type {
        let (name, size) = (self.dwarf.name(entry).unwrap_or_default(), self.size(entry));
        match entry.tag() {
            gimli::DW_TAG_pointer_type => Type::Pointer(self.type_of(entry)),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                Type::Reference(self.type_of(entry))
            }
            gimli::DW_TAG_array_type => self.array(entry),
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type if self.dwarf.is_own(entry) => {
                self.record(entry)
            }
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => {
                self.library_class(entry, &name).unwrap_or_else(|| opaque(&name, size))
            }
            _ => match self.dwarf.attribute(entry, gimli::DW_AT_encoding) {
                _ if name == "char" => Type::Letter,
                Some(AttributeValue::Encoding(gimli::DW_ATE_boolean)) => Type::Truth,
                Some(AttributeValue::Encoding(gimli::DW_ATE_float)) => Type::Real { size },
                Some(AttributeValue::Encoding(gimli::DW_ATE_signed | gimli::DW_ATE_signed_char)) => {
                    Type::Whole { size, is_signed: true }
                }
                Some(AttributeValue::Encoding(gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char)) => {
                    Type::Whole { size, is_signed: false }
                }
                _ => opaque(&name, size),
            },
        }
    }

    fn array(&mut self, entry: &Entry<'a, '_>) -> Type {
        let dwarf = self.dwarf;
        let length = |range: &Entry<'a, '_>| {
            let home = dwarf
                .referred(range, gimli::DW_AT_count)
                .and_then(|count| dwarf.home(&count, &mut Vec::new()));
            home.map_or(Length::Fixed(dwarf.number(range, gimli::DW_AT_count).unwrap_or(0)), Length::Variable)
        };
        let (ranges, item) = (dwarf.children(entry), self.type_of(entry));
        let row =
            ranges.iter().skip(1).rfold(item, |inner, range| self.all.add(Type::Array(inner, length(range))));
        Type::Array(row, ranges.first().map_or(Length::Fixed(0), length))
    }

    /// The members and base classes, each with its offset. A bit field and a static member have none.
    fn members(&self, class: &Entry<'a, '_>) -> Vec<(Entry<'a, 'u>, u32)> {
        let placed = |member| {
            self.dwarf.number(&member, gimli::DW_AT_data_member_location).map(|offset| (member, offset))
        };
        self.dwarf.children(class).into_iter().filter_map(placed).collect()
    }

    fn record(&mut self, class: &Entry<'a, '_>) -> Type {
        let mut fields = Vec::new();
        for (member, offset) in self.members(class) {
            let (name, kind) = (self.dwarf.name(&member).unwrap_or_default(), self.type_of(&member));
            let is_librarys_base = name.is_empty() && matches!(self.all[kind], Type::Opaque { .. });
            fields.extend((!is_librarys_base).then_some(Field { name, offset, kind }));
        }
        Type::Record { size: self.size(class), fields }
    }

    /// The members of a tuple, each of which is alone in a base class.
    fn tuple(&mut self, class: &Entry<'a, '_>) -> Option<Type> {
        let mut fields = Vec::new();
        for (base, offset) in self.members(&self.plain(&self.members(class).first()?.0)?) {
            let kind = self.type_of(&self.members(&self.plain(&base)?).first()?.0);
            fields.push(Field { name: fields.len().to_string(), offset, kind });
        }
        Some(Type::Record { size: self.size(class), fields })
    }

    /// What the address of something with a type is a multiple of.
    fn alignment(&self, typed: &Entry<'a, '_>) -> u32 {
        let Some(entry) = self.plain(typed) else { return 1 };
        match entry.tag() {
            gimli::DW_TAG_base_type => self.size(&entry).max(1),
            gimli::DW_TAG_array_type => self.alignment(&entry),
            _ => self.members(&entry).iter().map(|(member, _)| self.alignment(member)).max().unwrap_or(4),
        }
    }

    fn library_class(&mut self, class: &Entry<'a, '_>, name: &str) -> Option<Type> {
        let (stem, arguments) = name.split_once('<')?;
        match stem {
            "__wrap_iter" => return Some(self.read(&self.plain(&self.members(class).first()?.0)?)),
            _ if stem.ends_with("iterator") => return Some(opaque("iterator", self.size(class))),
            "pair" => return Some(self.record(class)),
            "tuple" => return self.tuple(class),
            "array" => return Some(self.array(&self.plain(&self.members(class).first()?.0)?)),
            "basic_string" if arguments.starts_with("char,") => {
                return Some(Type::Container { name: "string", size: 12, storage: Storage::String });
            }
            _ => {}
        }
        let (name, usual_size) = CONTAINERS.into_iter().find(|(known, _)| *known == stem)?;
        let size = Some(self.size(class)).filter(|size| *size > 0).unwrap_or(usual_size);
        if name == "bitset" {
            let bits = arguments.trim_end_matches(['U', 'L', '>']).parse().ok()?;
            return Some(Type::Container { name, size, storage: Storage::Bitset(bits) });
        }
        let mut parameters = self.dwarf.children(class);
        parameters.retain(|child| child.tag() == gimli::DW_TAG_template_type_parameter);
        let (item, alignment) = match name.ends_with("map") {
            true => self.map_item(parameters.last()?)?,
            false => (self.type_of(parameters.first()?), self.alignment(parameters.first()?)),
        };
        let storage = match name {
            "vector" => Storage::Vector(item),
            "deque" => Storage::Deque(item),
            "queue" | "stack" | "priority_queue" => {
                let inner = self.type_of(parameters.get(1)?);
                let Type::Container { storage, .. } = self.all[inner] else { return None };
                storage
            }
            "list" => Storage::List(item, LIST_LINKS.next_multiple_of(alignment)),
            "unordered_set" | "unordered_map" => {
                Storage::Hashed(item, LIST_LINKS.next_multiple_of(alignment))
            }
            _ => Storage::Tree(item, TREE_LINKS.next_multiple_of(alignment)),
        };
        Some(Type::Container { name, size, storage })
    }

    /// The pair of a key and a value that a map's allocator is for, and its alignment.
    fn map_item(&mut self, allocator: &Entry<'a, '_>) -> Option<(TypeId, u32)> {
        let parameters = self.dwarf.children(&self.plain(allocator)?);
        let pair = parameters.iter().find(|child| child.tag() == gimli::DW_TAG_template_type_parameter)?;
        Some((self.type_of(pair), self.alignment(pair)))
    }
}
