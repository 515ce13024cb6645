//! A value that has been read out of a program. Of a large one, it is only a part.

use super::types::TypeId;

#[derive(Clone, PartialEq)]
pub enum Value {
    Unset,
    Whole(i128),
    Letter(u8),
    /// An address, and the type of what is there.
    Pointer(u32, TypeId),
    /// Any other that has no parts, as it is shown.
    Other(String),
    List(List),
    Record(Vec<(String, Value)>),
}

#[derive(Clone, PartialEq)]
pub struct List {
    /// The library's name for it; none for an array.
    pub container: Option<&'static str>,
    pub len: u32,
    /// The index of the first of the items that were read.
    pub first: u32,
    pub items: Vec<Value>,
    /// Where its items lie side by side: the address of the first, and the size of each.
    pub span: Option<(u32, u32)>,
}

impl List {
    pub fn get(&self, index: u32) -> Option<&Value> {
        self.items.get(index.checked_sub(self.first)? as usize)
    }

    pub fn is_whole(&self) -> bool {
        self.items.len() == self.len as usize
    }

    pub fn is_map(&self) -> bool {
        self.container.is_some_and(|name| name.ends_with("map"))
    }

    /// Its text, where its items are letters. That of an array ends at its first `'\0'`.
    fn text(&self) -> Option<String> {
        let letter = |item: &Value| if let Value::Letter(letter) = item { Some(*letter) } else { None };
        let is_text = self.container == Some("string") || (self.container.is_none() && self.len > 0);
        let items =
            self.items.iter().take_while(|item| self.container.is_some() || **item != Value::Letter(0));
        let bytes = items.map(letter).collect::<Option<Vec<u8>>>().filter(|_| is_text)?;
        // An array that starts with a 0 but holds more is likelier to be of small numbers.
        if bytes.is_empty() && self.items.iter().any(|item| letter(item).is_some_and(|letter| letter != 0)) {
            return None;
        }
        let more = if self.is_whole() || bytes.len() < self.items.len() { "" } else { "…" };
        let text = String::from_utf8(bytes.clone()).map(|text| text.escape_debug().to_string());
        Some(format!("\"{}{more}\"", text.unwrap_or_else(|_| bytes.escape_ascii().to_string())))
    }
}

impl Value {
    pub fn list(&self) -> Option<&List> {
        if let Value::List(list) = self { Some(list) } else { None }
    }

    pub fn whole(&self) -> Option<i128> {
        if let Value::Whole(number) = self { Some(*number) } else { None }
    }

    /// On one line, as a program would write it.
    pub fn brief(&self) -> String {
        let braced = |parts: Vec<String>| format!("{{{}}}", parts.join(", "));
        match self {
            Value::Unset => "?".into(),
            Value::Whole(number) => number.to_string(),
            Value::Letter(0) => r"'\0'".into(),
            Value::Letter(letter) => format!("'{}'", letter.escape_ascii()),
            Value::Pointer(0, _) => "NULL".into(),
            Value::Pointer(address, _) => format!("{address:#x}"),
            Value::Other(text) => text.clone(),
            Value::Record(fields) => braced(fields.iter().map(|(_, value)| value.brief()).collect()),
            Value::List(list) => list.text().unwrap_or_else(|| {
                let more = (!list.is_whole()).then(|| "…".to_string());
                braced(list.items.iter().map(Value::brief).chain(more).collect())
            }),
        }
    }
}
