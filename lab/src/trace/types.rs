//! The types of a program's variables, as its DWARF describes them.

use super::debug::{Entry, Home, Reader};
use gimli::AttributeValue;
use std::rc::Rc;

/// The library's classes whose members mean something to a learner.
const OPEN_CLASSES: [&str; 2] = ["pair<", "array<"];

pub enum Type {
    Whole {
        size: u32,
        is_signed: bool,
    },
    Real {
        size: u32,
    },
    Letter,
    Truth,
    Pointer(Rc<Type>),
    Reference(Rc<Type>),
    Array(Rc<Type>, Length),
    Record {
        size: u32,
        fields: Vec<Field>,
    },
    String,
    Vector(Rc<Type>),
    /// One whose contents are not shown.
    Opaque {
        size: u32,
        name: String,
    },
}

pub enum Length {
    Fixed(u32),
    /// It is in a variable that the compiler has added to the frame.
    Variable(Home),
}

pub struct Field {
    pub name: String,
    pub offset: u32,
    pub kind: Rc<Type>,
}

impl Type {
    fn opaque(name: &str, size: u32) -> Rc<Type> {
        Rc::new(Type::Opaque { size, name: name.split('<').next().unwrap_or_default().into() })
    }

    /// Whether a value of it is all in the word that a frame keeps of an argument.
    pub fn fits_a_word(&self) -> bool {
        match self {
            Type::Whole { size, .. } => *size <= 8,
            Type::Letter | Type::Truth => true,
            // One with a single field may be passed either way.
            Type::Record { size, fields } => {
                *size <= 8 && fields.len() > 1 && fields.iter().all(|field| field.kind.fits_a_word())
            }
            _ => false,
        }
    }
}

impl<'a> Reader<'a, '_> {
    /// The type of a variable, a member, an array's elements or a function's result.
    pub fn type_of(&self, entry: &Entry<'a, '_>) -> Rc<Type> {
        let Some(AttributeValue::UnitRef(offset)) = self.attribute(entry, gimli::DW_AT_type) else {
            return Type::opaque("void", 0);
        };
        if let Some(known) = self.types.borrow().get(&offset) {
            return known.clone();
        }
        // A struct may point to its own kind.
        self.types.borrow_mut().insert(offset, Type::opaque("", 0));
        let kind = self.unit.unit.entry(offset).map_or(Type::opaque("", 0), |entry| self.read_type(&entry));
        self.types.borrow_mut().insert(offset, kind.clone());
        kind
    }

    fn read_type(&self, entry: &Entry<'a, '_>) -> Rc<Type> {
        let (name, size) =
            (self.name(entry).unwrap_or_default(), self.number(entry, gimli::DW_AT_byte_size).unwrap_or(0));
        Rc::new(match entry.tag() {
            gimli::DW_TAG_typedef
            | gimli::DW_TAG_const_type
            | gimli::DW_TAG_volatile_type
            | gimli::DW_TAG_restrict_type
            | gimli::DW_TAG_enumeration_type => return self.type_of(entry),
            gimli::DW_TAG_pointer_type => Type::Pointer(self.type_of(entry)),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                Type::Reference(self.type_of(entry))
            }
            gimli::DW_TAG_array_type => {
                let dimensions = self.children(entry).into_iter().rev();
                return dimensions.fold(self.type_of(entry), |inner, range| {
                    Rc::new(Type::Array(inner, self.length(&range)))
                });
            }
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => return self.class(entry, &name, size),
            _ => match self.attribute(entry, gimli::DW_AT_encoding) {
                _ if name == "char" => Type::Letter,
                Some(AttributeValue::Encoding(gimli::DW_ATE_boolean)) => Type::Truth,
                Some(AttributeValue::Encoding(gimli::DW_ATE_float)) if size <= 8 => Type::Real { size },
                Some(AttributeValue::Encoding(gimli::DW_ATE_signed | gimli::DW_ATE_signed_char)) => {
                    Type::Whole { size, is_signed: true }
                }
                Some(AttributeValue::Encoding(gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char)) => {
                    Type::Whole { size, is_signed: false }
                }
                _ => return Type::opaque(&name, size),
            },
        })
    }

    fn length(&self, range: &Entry<'a, '_>) -> Length {
        let home =
            self.referred(range, gimli::DW_AT_count).and_then(|count| self.home(&count, &mut Vec::new()));
        home.map_or(Length::Fixed(self.number(range, gimli::DW_AT_count).unwrap_or(0)), Length::Variable)
    }

    fn class(&self, entry: &Entry<'a, '_>, name: &str, size: u32) -> Rc<Type> {
        if name.starts_with("basic_string<char,") {
            return Rc::new(Type::String);
        }
        if name.starts_with("vector<") {
            let children = self.children(entry);
            let element = children.iter().find(|child| child.tag() == gimli::DW_TAG_template_type_parameter);
            return element
                .map_or(Type::opaque(name, size), |element| Rc::new(Type::Vector(self.type_of(element))));
        }
        if !self.is_own(entry) && !OPEN_CLASSES.iter().any(|open| name.starts_with(open)) {
            return Type::opaque(name, size);
        }
        let field = |member: &Entry<'a, '_>| {
            // A bit field and a static member have no such place.
            let offset = self.number(member, gimli::DW_AT_data_member_location)?;
            let name = self.name(member).filter(|name| !name.starts_with("__")).unwrap_or_default();
            let kind = self.type_of(member);
            let is_librarys_base = name.is_empty() && matches!(*kind, Type::Opaque { .. });
            (!is_librarys_base).then_some(Field { name, offset, kind })
        };
        Rc::new(Type::Record { size, fields: self.children(entry).iter().filter_map(field).collect() })
    }
}
