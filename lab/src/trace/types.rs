//! The types of a program's variables.

use std::ops::Index;

/// Types refer to one another by these, since a struct may point to its own kind.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct TypeId(pub usize);

#[derive(Default)]
pub struct Types(pub Vec<Type>);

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
    Pointer(TypeId),
    Reference(TypeId),
    Array(TypeId, Length),
    Record {
        size: u32,
        fields: Vec<Field>,
    },
    /// One of the library's, with its name, such as `queue`.
    Container {
        name: &'static str,
        size: u32,
        storage: Storage,
    },
    /// One whose contents are not shown.
    Opaque {
        size: u32,
        name: String,
    },
}

/// How libc++ keeps a container's items. Those in nodes lie at an offset in each.
#[derive(Clone, Copy)]
pub enum Storage {
    String,
    Vector(TypeId),
    Deque(TypeId),
    Bitset(u32),
    Tree(TypeId, u32),
    List(TypeId, u32),
    Hashed(TypeId, u32),
}

#[derive(Clone, Copy)]
pub enum Length {
    Fixed(u32),
    /// It is in a variable that the compiler has added to the frame.
    Variable(Home),
}

#[derive(Clone, Copy)]
pub enum Home {
    Fixed(u32),
    /// At an offset from the address in one of the frame's kept locals; or at the address that is stored there.
    InFrame {
        local: usize,
        offset: u32,
        is_indirect: bool,
    },
}

pub struct Field {
    /// Empty for a base class, and a number for an item of a tuple.
    pub name: String,
    pub offset: u32,
    pub kind: TypeId,
}

impl Index<TypeId> for Types {
    type Output = Type;

    fn index(&self, TypeId(index): TypeId) -> &Type {
        &self.0[index]
    }
}

impl Types {
    pub fn add(&mut self, kind: Type) -> TypeId {
        self.0.push(kind);
        TypeId(self.0.len() - 1)
    }

    /// Whether a value of it is all in the 64-bit word that is kept of an argument or a result.
    pub fn fits_a_word(&self, kind: TypeId) -> bool {
        match &self[kind] {
            Type::Whole { size, .. } | Type::Real { size } => *size <= 8,
            Type::Letter | Type::Truth => true,
            // One with a single field may be passed either way.
            Type::Record { size, fields } => {
                *size <= 8 && fields.len() > 1 && fields.iter().all(|field| self.fits_a_word(field.kind))
            }
            _ => false,
        }
    }

    /// None for an array whose length is a variable.
    pub fn fixed_size(&self, kind: TypeId) -> Option<u32> {
        self.size(kind, &|_| None)
    }

    /// `length_at` reads the length of such an array.
    pub fn size(&self, kind: TypeId, length_at: &dyn Fn(Home) -> Option<u32>) -> Option<u32> {
        Some(match self[kind] {
            Type::Whole { size, .. }
            | Type::Real { size }
            | Type::Record { size, .. }
            | Type::Container { size, .. }
            | Type::Opaque { size, .. } => size,
            Type::Letter | Type::Truth => 1,
            Type::Pointer(_) | Type::Reference(_) => 4,
            Type::Array(item, Length::Fixed(length)) => self.size(item, length_at)?.checked_mul(length)?,
            Type::Array(item, Length::Variable(home)) => {
                self.size(item, length_at)?.checked_mul(length_at(home)?)?
            }
        })
    }

    pub fn is_string(&self, kind: TypeId) -> bool {
        matches!(self[kind], Type::Container { storage: Storage::String, .. })
    }

    /// The type of what that word is of: all of a small value, the start of a string, or what a reference stood for.
    pub fn kept(&self, kind: TypeId) -> Option<TypeId> {
        match self[kind] {
            Type::Reference(target) => self.kept(target),
            _ => (self.fits_a_word(kind) || self.is_string(kind)).then_some(kind),
        }
    }

    /// The same for one that is passed by its address.
    pub fn kept_by_address(&self, kind: TypeId) -> Option<TypeId> {
        let is_plain =
            matches!(self[kind], Type::Whole { .. } | Type::Real { .. } | Type::Letter | Type::Truth);
        self.kept(kind).filter(|_| !is_plain)
    }
}
