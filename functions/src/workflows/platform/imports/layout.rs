//! Which sheet of a file is imported, and which of its columns is which.

use std::collections::BTreeMap;

use nightdesk_domain::language::{Language, Phrase};
use nightdesk_domain::refusal::distinct;
use nightdesk_domain::sheet::{Column, Table, excerpt};

use crate::prelude::*;

/// What the file's own headings do not settle, or get wrong.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LayoutChoice {
    /// Which of the reply's `layout.sheets`, counted from 0.
    sheet: Option<u32>,
    #[serde(default)]
    columns: Vec<ColumnChoice>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ColumnChoice {
    /// As in the reply's `layout.fields`.
    field: Name,
    /// One of the `layout.headings`. Null leaves the field empty.
    position: Option<u32>,
}

/// How the file was read.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ImportLayout")]
pub struct LayoutView {
    /// A workbook's visible sheets that hold anything.
    sheets: Vec<String>,
    /// Null if several sheets fit, and none was chosen.
    sheet: Option<u32>,
    /// The columns that have data.
    headings: Vec<HeadingView>,
    fields: Vec<FieldView>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ImportHeading")]
struct HeadingView {
    position: u32,
    name: String,
    example: String,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ImportField")]
struct FieldView {
    field: String,
    label: String,
    required: bool,
    position: Option<u32>,
}

pub struct Reading<'a> {
    pub view: LayoutView,
    /// The sheet, with the place of each column in it, or what the owner must settle first.
    pub places: Result<(&'a Table, Vec<Option<usize>>), Refusal>,
    /// The data that is left out.
    pub notes: Vec<Phrase>,
}

impl LayoutChoice {
    /// The outer refusal is of the choice itself.
    pub fn read<'a>(
        &self,
        tables: &'a [Table],
        columns: &[Column],
        language: Language,
    ) -> Result<Reading<'a>, Refusal> {
        let chosen = self.places(columns)?;
        let sheets = Vec::from_iter(tables.iter().filter_map(|table| table.name.clone()));
        let mut view = LayoutView { sheets, sheet: None, headings: Vec::new(), fields: Vec::new() };
        let index = match self.sheet(tables, columns) {
            Ok(index) => index,
            Err(refusal) => return Ok(Reading { view, places: Err(refusal), notes: Vec::new() }),
        };
        let table = &tables[index];
        let places =
            Vec::from_iter((0..columns.len()).map(|column| table.place_of(columns, column, &chosen)));
        let headings = table.headings();

        let is_used = |position| places.contains(&Ok(Some(position)));
        let unused = headings.iter().filter(|heading| !is_used(heading.position)).map(|heading| {
            let (name, example) = (&heading.name, &heading.example);
            phrase!(
                "The column `{name}` has data, such as `{example}`, and is left out.",
                "「{name}」列有数据（如「{example}」），不会被导入。"
            )
        });
        let others = view.sheets.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, name)| {
            let name = excerpt(name);
            phrase!("The sheet `{name}` is left out.", "工作表「{name}」不会被导入。")
        });
        let notes = unused.chain(others).collect();

        view.sheet = Some(index as u32);
        view.fields = Vec::from_iter(columns.iter().zip(&places).map(|(column, place)| FieldView {
            field: column.names[0].to_owned(),
            label: column.heading(language),
            required: column.required,
            position: place.clone().ok().flatten().map(|place| place as u32),
        }));
        let headings = headings.into_iter().take(super::MAX_MESSAGES);
        view.headings = Vec::from_iter(headings.map(|heading| HeadingView {
            position: heading.position as u32,
            name: heading.name,
            example: heading.example,
        }));
        let places = places.into_iter().collect::<Result<_, _>>().map(|places| (table, places));
        Ok(Reading { view, places, notes })
    }

    /// By the index of the column.
    fn places(&self, columns: &[Column]) -> Result<BTreeMap<usize, Option<usize>>, Refusal> {
        distinct("field", self.columns.iter().map(|choice| &choice.field))?;
        distinct("position", self.columns.iter().filter_map(|choice| choice.position))?;
        let place = |choice: &ColumnChoice| {
            let column = columns.iter().position(|column| *column.names[0] == *choice.field);
            let unknown =
                || Refusal::invalid("field", phrase!("this import has no such field", "该导入没有这一项"));
            Ok((column.ok_or_else(unknown)?, choice.position.map(|position| position as usize)))
        };
        self.columns.iter().map(place).collect()
    }

    /// The one that was chosen, or the only one with the columns that are needed, or else the most alike.
    fn sheet(&self, tables: &[Table], columns: &[Column]) -> Result<usize, Refusal> {
        if let Some(index) = self.sheet {
            let missing =
                || Reason::BadFile.saying(phrase!("The file has no such sheet.", "文件中没有这张工作表。"));
            return tables.get(index as usize).map(|_| index as usize).ok_or_else(missing);
        }
        let fitting = Vec::from_iter((0..tables.len()).filter(|index| tables[*index].has_required(columns)));
        let cause = match fitting[..] {
            [only] => return Ok(only),
            [] => match (0..tables.len()).rev().max_by_key(|index| tables[*index].likeness()) {
                Some(likeliest) => return Ok(likeliest),
                None => phrase!("The file is empty.", "文件是空的。"),
            },
            [first, second, ..] => {
                let [first, second] =
                    [first, second].map(|index| excerpt(tables[index].name.as_deref().unwrap_or_default()));
                phrase!(
                    "Several sheets could be imported, such as `{first}` and `{second}`. Choose one at a time.",
                    "有多张工作表可以导入，如「{first}」和「{second}」，请逐张选择。"
                )
            }
        };
        Err(Reason::BadFile.saying(cause))
    }
}
