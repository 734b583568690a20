//! Reading a sheet of members, and grouping its rows by phone.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate, TimeDelta};
use nightdesk_domain::MAX_PRICE_FEN;
use nightdesk_domain::accounts::opening::{Amounts, Opening};
use nightdesk_domain::cards::{CardProduct, CardRow};
use nightdesk_domain::classes::{Member, Pass, PassTerms};
use nightdesk_domain::language::{Language, Phrase};
use nightdesk_domain::refusal::within;
use nightdesk_domain::registry::member_import::ImportTotals;
use nightdesk_domain::sheet::{self, Cell, Column, Row};
use nightdesk_domain::text::Phone;
use nightdesk_domain::time::Date;
use rust_decimal::Decimal;

use crate::prelude::*;
use crate::workflows::imports::{self, Sheet, cell, if_any, optional, parsed};

pub const COLUMNS: [Column; 11] = [
    Column {
        names: &["phone", "手机号", "手机", "电话", "手机号码", "联系电话", "会员手机号", "mobile"],
        required: true,
    },
    Column { names: &["name", "姓名", "会员姓名", "会员名称"], required: false },
    Column {
        names: &[
            "balance",
            "余额",
            "本金余额",
            "本金",
            "储值余额",
            "充值余额",
            "卡内余额",
            "账户余额",
            "会员余额",
        ],
        required: false,
    },
    Column {
        names: &["bonus", "赠送余额", "赠送金额", "赠金", "赠金余额", "赠送", "bonus_balance"],
        required: false,
    },
    Column { names: &["points", "积分", "剩余积分", "可用积分", "当前积分"], required: false },
    Column { names: &["credits", "剩余次数", "次数", "课时", "剩余课时"], required: false },
    Column {
        names: &["expires", "到期日", "有效期至", "到期日期", "到期时间"], required: false
    },
    Column { names: &["card", "卡名称", "卡项", "卡项名称"], required: false },
    Column { names: &["hours_left", "剩余小时", "剩余小时数"], required: false },
    Column { names: &["card_value", "卡剩余价值", "剩余价值"], required: false },
    Column { names: &["exported_as", "导出编号"], required: false },
];
pub const PHONE: usize = 0;
pub const NAME: usize = 1;
pub const BALANCE: usize = 2;
pub const BONUS: usize = 3;
pub const POINTS: usize = 4;
pub const CREDITS: usize = 5;
pub const EXPIRES: usize = 6;
pub const CARD: usize = 7;
pub const HOURS_LEFT: usize = 8;
pub const CARD_VALUE: usize = 9;
pub const EXPORTED_AS: usize = 10;

/// With these, one member fits in a transaction.
const MOST_CARDS: usize = 10;

const MAX_POINTS: u32 = 100_000_000;
const NO_END: [&str; 7] = ["永久", "永久有效", "长期", "长期有效", "无限期", "不限", "never"];

#[derive(Clone, Serialize, Deserialize)]
pub struct MemberRow {
    /// Its place among the rows. In a file of mixed line endings, two rows can have one `line`.
    pub index: usize,
    pub line: u64,
    pub phone: Phone,
    pub name: Option<Name>,
    /// A keyed digest of the merchant and the phone.
    pub digest: String,
    pub amounts: Amounts,
    pub pass: Option<PassTerms>,
    #[serde(default)]
    pub card: Option<CardRow>,
    /// Which merchant's export it is from, and of which member.
    pub exported_as: Option<Text<130>>,
}

/// All the rows that have one phone. They are imported together or not at all.
pub type MemberRows = Vec<MemberRow>;

#[derive(Serialize, Deserialize)]
pub struct SkippedRow {
    pub line: u64,
    pub cells: Vec<Cell>,
    pub reason: String,
}

#[derive(Default)]
pub struct Parsed {
    /// In the order of their first rows.
    pub members: Vec<MemberRows>,
    /// By the index of the row.
    pub problems: BTreeMap<usize, Refusal>,
}

impl MemberRow {
    pub fn has_amounts(&self) -> bool {
        self.amounts.or(Opening::default()) != Opening::default()
    }

    pub fn expires(&self) -> Option<Date> {
        self.pass.and_then(|pass| pass.expires).or(self.card.as_ref().and_then(|card| card.expires))
    }

    /// The member whom it is about, if it is from an export of this merchant's.
    pub fn exported_by(&self, merchant_id: &Id) -> Option<Id> {
        self.exported_as.as_ref()?.strip_prefix(&format!("{merchant_id}/"))?.parse().ok()
    }

    /// In the order of [`COLUMNS`].
    pub fn cells(&self) -> Vec<Cell> {
        let number = |count: Option<i64>| count.map_or(Cell::text(""), |count| Cell::Number(count.into()));
        let [paid, bonus] =
            [self.amounts.paid_fen, self.amounts.bonus_fen].map(|fen| fen.map_or(Cell::text(""), Cell::yuan));
        vec![
            Cell::text(self.phone.digits()),
            Cell::optional(self.name.as_ref()),
            paid,
            bonus,
            number(self.amounts.points),
            number(self.pass.map(|pass| pass.credits.into())),
            Cell::optional(self.expires().map(|date| date.0)),
            Cell::optional(self.card.as_ref().map(|card| &card.name)),
            self.card.as_ref().and_then(|card| card.minutes).map_or(Cell::text(""), hours),
            self.card.as_ref().map_or(Cell::text(""), |card| Cell::yuan(card.value_fen)),
            Cell::optional(self.exported_as.as_ref()),
        ]
    }
}

impl SkippedRow {
    pub fn of(row: &Row, refusal: Refusal, language: Language) -> Self {
        let cells =
            row.cells.iter().map(|cell| Cell::text(String::from_iter(cell.chars().take(130)))).collect();
        Self { line: row.line, cells, reason: refusal.message.into_language(language) }
    }
}

/// Two decimals are enough to give the same minutes back.
pub fn hours(minutes: u32) -> Cell {
    Cell::Number((Decimal::from(minutes) / Decimal::from(60)).round_dp(2).normalize())
}

pub fn amounts_of(rows: &[MemberRow]) -> Amounts {
    rows.iter().fold(Amounts::default(), |all, row| all.with(row.amounts))
}

pub fn totals_of(rows: &[MemberRow]) -> ImportTotals {
    let Opening { paid_fen, bonus_fen, points } = amounts_of(rows).or(Opening::default());
    let credits = rows.iter().filter_map(|row| Some(i64::from(row.pass?.credits))).sum();
    let cards = || rows.iter().filter_map(|row| row.card.as_ref());
    let card_minutes = cards().filter_map(|card| card.minutes).map(i64::from).sum();
    ImportTotals {
        members: 1,
        paid_fen,
        bonus_fen,
        credits,
        points,
        cards: cards().count() as i64,
        card_minutes,
    }
}

/// If bad rows are to be skipped, each takes its member's other rows with it. Importing it alone later would be
/// taken for a correction of those.
pub fn parse(
    sheet: &Sheet,
    today: NaiveDate,
    skip_problems: bool,
    digest: impl Fn(&Phone) -> String,
) -> Parsed {
    let mut parsed = Parsed::default();
    let mut by_phone = BTreeMap::<String, (MemberRows, Option<u64>)>::new();
    for (index, row) in sheet.rows.iter().enumerate() {
        let phone = match cell(row, &COLUMNS, PHONE, sheet::phone) {
            Ok(phone) => phone,
            Err(refusal) => {
                parsed.problems.insert(index, refusal);
                continue;
            }
        };
        let (rows, bad_line) = by_phone.entry(phone.digits().to_owned()).or_default();
        let read =
            read(index, row, digest(&phone), phone, sheet.counts_from_1904, today).and_then(|mut read| {
                let expired = read.expires().filter(|date| date.0 < today);
                if expired.is_some() {
                    (read.pass, read.card) = (None, None);
                }
                count_amounts_once(row, &mut read.amounts, rows)?;
                check_against(row, &read, rows).map(|()| (read, expired))
            });
        match read {
            Ok((read, None)) => rows.push(read),
            Ok((read, Some(Date(date)))) => {
                let cause = match read.has_amounts() {
                    true => phrase!(
                        "{date} has passed; skipping leaves out only the credits or the card, and keeps the balance and points",
                        "{date} 已过期；跳过时只舍弃次数或卡，余额和积分照常导入"
                    ),
                    false => phrase!("{date} has passed", "{date} 已过期"),
                };
                parsed.problems.insert(index, row.refuse(&COLUMNS[EXPIRES], cause));
                rows.extend(Some(read).filter(MemberRow::has_amounts));
            }
            Err(refusal) => {
                bad_line.get_or_insert(row.line);
                parsed.problems.insert(index, refusal);
            }
        }
    }
    for (rows, bad_line) in by_phone.into_values().filter(|(rows, _)| !rows.is_empty()) {
        match bad_line.filter(|_| skip_problems) {
            Some(line) => parsed.problems.extend(rows.iter().map(|row| (row.index, held_back_by(line, row)))),
            None => parsed.members.push(rows),
        }
    }
    parsed.members.sort_by_key(|rows| rows[0].index);
    parsed
}

pub fn held_back_by(line: u64, row: &MemberRow) -> Refusal {
    COLUMNS[PHONE].refuse(
        row.line,
        phrase!("line {line}, of the same member, has a problem", "同一会员的第 {line} 行有问题"),
    )
}

fn check_against(row: &Row, read: &MemberRow, earlier: &[MemberRow]) -> Result<(), Refusal> {
    let refuse = |column: usize, cause| Err(row.refuse(&COLUMNS[column], cause));
    if earlier
        .iter()
        .any(|other| (other.pass, other.amounts, &other.card) == (read.pass, read.amounts, &read.card))
    {
        return refuse(PHONE, phrase!("an earlier row is the same", "与前面的行重复"));
    }
    if earlier.len() > Member::MAX_PASSES {
        return refuse(
            PHONE,
            phrase!("this member has more rows than they can have passes", "该会员的行数超过了次卡数量上限"),
        );
    }
    if read.card.is_some() && earlier.iter().any(|other| other.card == read.card) {
        return refuse(CARD, phrase!("an earlier row has the same card", "与前面行的卡重复"));
    }
    if read.card.is_some() && earlier.iter().filter(|other| other.card.is_some()).count() >= MOST_CARDS {
        return refuse(
            CARD,
            phrase!("a member can bring {MOST_CARDS} cards", "每位会员最多导入 {MOST_CARDS} 张卡"),
        );
    }
    if read.pass.is_some() && earlier.iter().any(|other| other.pass == read.pass) {
        return refuse(CREDITS, phrase!("an earlier row has the same pass", "与前面行的次卡重复"));
    }
    Ok(())
}

/// A cell that is merged down a member's rows counts on the first. Any other amount on two rows is unclear.
fn count_amounts_once(row: &Row, amounts: &mut Amounts, earlier: &[MemberRow]) -> Result<(), Refusal> {
    let (line, earlier) =
        (earlier.iter().find(|other| other.has_amounts()).map_or(0, |other| other.line), amounts_of(earlier));
    let Amounts { paid_fen, bonus_fen, points } = amounts;
    for (column, amount, earlier) in [
        (BALANCE, paid_fen, earlier.paid_fen),
        (BONUS, bonus_fen, earlier.bonus_fen),
        (POINTS, points, earlier.points),
    ] {
        let is_merged = row.merged_from_above.contains(&column);
        let cause = match (amount.unwrap_or(0), earlier.unwrap_or(0)) {
            (0, _) => continue,
            (own, earlier) if is_merged && own == earlier => {
                *amount = None;
                continue;
            }
            _ if is_merged => phrase!(
                "the cell is merged with another member's, who gets all of it; give each their own amount",
                "该单元格与上一位会员合并，金额已全部计给对方；请分别填写"
            ),
            (_, 0) => continue,
            _ => phrase!(
                "line {line} gives this member one too, which may be the same or a second; put the total on one row",
                "第 {line} 行已有该会员的这一项，无法判断是重复还是另一笔；请把合计写在一行"
            ),
        };
        return Err(row.refuse(&COLUMNS[column], cause));
    }
    Ok(())
}

fn read(
    index: usize,
    row: &Row,
    digest: String,
    phone: Phone,
    counts_from_1904: bool,
    today: NaiveDate,
) -> Result<MemberRow, Refusal> {
    let check =
        |rule: Result<(), Refusal>| rule.map_err(|refusal| imports::broken_rule(row, &COLUMNS, refusal));
    let paid_fen = cell(row, &COLUMNS, BALANCE, if_any(sheet::fen))?;
    check(within("balance_fen", paid_fen.unwrap_or(0), 0..=MAX_PRICE_FEN))?;
    let bonus_fen = cell(row, &COLUMNS, BONUS, if_any(sheet::fen))?;
    check(within("bonus_fen", bonus_fen.unwrap_or(0), 0..=MAX_PRICE_FEN))?;
    let points = cell(row, &COLUMNS, POINTS, if_any(sheet::whole_number))?;
    check(within("points", points.unwrap_or(0), 0..=MAX_POINTS))?;
    let credits = cell(row, &COLUMNS, CREDITS, if_any(sheet::whole_number))?.unwrap_or(0);
    check(within("credits", credits, 0..=Pass::MAX_CREDITS))?;
    let expiry = if_any(|cell| expiry(cell, counts_from_1904, today));
    let pass = match credits {
        0 => None,
        credits => Some(PassTerms { credits, expires: cell(row, &COLUMNS, EXPIRES, expiry)?.flatten() }),
    };
    Ok(MemberRow {
        index,
        line: row.line,
        phone,
        name: cell(row, &COLUMNS, NAME, optional(parsed))?,
        digest,
        amounts: Amounts { paid_fen, bonus_fen, points: points.map(i64::from) },
        pass,
        card: read_card(row, counts_from_1904, today)?,
        exported_as: cell(row, &COLUMNS, EXPORTED_AS, optional(parsed))?,
    })
}

fn read_card(row: &Row, counts_from_1904: bool, today: NaiveDate) -> Result<Option<CardRow>, Refusal> {
    let hours =
        cell(row, &COLUMNS, HOURS_LEFT, if_any(|cell| sheet::decimal(cell.trim_end_matches("小时"))))?;
    let minutes = hours.map(|hours| {
        u32::try_from((hours * Decimal::from(60)).round())
            .ok()
            .filter(|minutes| *minutes <= CardProduct::MAX_MINUTES)
    });
    let refuse = |column: usize, cause| Err(row.refuse(&COLUMNS[column], cause));
    let name = match (cell(row, &COLUMNS, CARD, if_any(parsed))?, minutes) {
        (_, Some(None)) => {
            return refuse(HOURS_LEFT, phrase!("expected 0 to 10000 hours", "应在 0 到 10000 小时之间"));
        }
        (None, Some(Some(0)) | None) => return Ok(None),
        (None, _) => {
            return refuse(
                CARD,
                phrase!("name the card that these hours are on", "填写了剩余小时，请同时填写卡名称"),
            );
        }
        (Some(name), _) => name,
    };
    let value_fen = cell(row, &COLUMNS, CARD_VALUE, if_any(sheet::fen))?.unwrap_or(0);
    within("card_value_fen", value_fen, 0..=MAX_PRICE_FEN)
        .map_err(|refusal| imports::broken_rule(row, &COLUMNS, refusal))?;
    let expires =
        cell(row, &COLUMNS, EXPIRES, if_any(|cell| expiry(cell, counts_from_1904, today)))?.flatten();
    Ok(Some(CardRow { name, minutes: minutes.flatten(), expires, value_fen }))
}

/// Other systems write a pass that never ends with a word, or with a year such as 2099 or 9999.
fn expiry(cell: &str, counts_from_1904: bool, today: NaiveDate) -> Result<Option<Date>, Phrase> {
    if NO_END.contains(&cell.to_lowercase().as_str()) || cell.starts_with("9999") || cell.starts_with("2999")
    {
        return Ok(None);
    }
    match imports::date(cell, counts_from_1904)? {
        date if date.year() >= 2099 => Ok(None),
        date if date <= today + TimeDelta::days(Pass::MAX_DAYS.into()) => Ok(Some(Date(date))),
        date => Err(phrase!("{date} is over ten years off", "{date} 已超过十年")),
    }
}
