//! Which of a program's variables are the board, and the picture that they make.

pub mod path;
pub mod placing;
pub mod reading;
pub mod row;
pub mod table;
