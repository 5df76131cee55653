//! Reads dungeons in the forms that people have them, and never guesses.
//!
//! JSON, source code, a whole problem statement, a table, judge input and `.npy` are told apart
//! without help. Where two readings fit, the error leads to each of them.
//!
//! ```
//! use dungeon_io::Reader;
//!
//! let code = Reader::new().read("int a[2][2] = {{-2, 3}, {0, -5}};".as_bytes())?;
//! let table = Reader::new().read("left;right\n-2;3\n0;-5\n".as_bytes())?;
//! assert_eq!(code.dungeons, table.dungeons);
//!
//! let error = Reader::new().read("1,2\n3,4.5".as_bytes()).unwrap_err();
//! assert_eq!(error.line_and_column(), Some((2, 3)));
//!
//! let text = "0,1\n-2,3\n0,-5";
//! let doubt = Reader::new().read_str(text).unwrap_err();
//! let choices = doubt.choices(|reader| reader.read_str(text));
//! assert_eq!(choices[1], (Reader::new().skip_header(true), table));
//! # Ok::<(), dungeon_io::ReadError>(())
//! ```
//!
//! Text is read once, through a small window, so only the rooms are ever held in memory.

mod brackets;
mod error;
mod npy;
mod number;
mod options;
mod place;
mod quick;
mod reader;
mod reading;
mod table;
mod text;
mod token;
mod touch;
mod unicode;
mod write;

pub use error::ReadError;
use error::{Cause, Result};
pub use npy::NpyFile;
pub use options::{Format, Reader};
pub use reading::Reading;
pub use unicode::{decode, printable, printable_lines};
pub use write::FileType;
