//! Reading a sheet of reservations.

use chrono::TimeDelta;
use nightdesk_domain::language::Phrase;
use nightdesk_domain::sheet::{self, Column, Row};
use nightdesk_domain::text::Phone;
use nightdesk_domain::time::minutes;
use nightdesk_domain::venues::{Resource, Venue};
use nightdesk_domain::visits::ImportedBooking;

use crate::prelude::*;
use crate::workflows::imports::{self, Sheet, cell, if_any, room_name_key};

pub const COLUMNS: [Column; 10] = [
    Column {
        names: &["phone", "手机号", "手机", "电话", "手机号码", "联系电话"], required: true
    },
    Column {
        names: &["room", "包厢或球桌", "table", "包厢", "房间", "球桌", "台号", "场地"],
        required: true,
    },
    Column { names: &["date", "日期", "预订日期", "预约日期"], required: false },
    Column {
        names: &["start", "开始时间", "开始", "时段", "预订时间", "预约时间"], required: true
    },
    Column { names: &["end", "结束时间", "结束"], required: false },
    Column { names: &["price", "订单金额", "金额", "价格", "应付"], required: false },
    Column { names: &["paid", "已付金额", "已付", "实付", "实付金额"], required: false },
    Column { names: &["minutes", "时长(分钟)", "分钟"], required: false },
    Column { names: &["state", "状态", "订单状态", "status"], required: false },
    Column { names: &["deposit", "订金", "定金", "预付"], required: false },
];
pub const PHONE: usize = 0;
pub const ROOM: usize = 1;
pub const DATE: usize = 2;
pub const START: usize = 3;
pub const END: usize = 4;
pub const PRICE: usize = 5;
pub const PAID: usize = 6;
pub const MINUTES: usize = 7;
pub const STATE: usize = 8;
const DEPOSIT: usize = 9;

/// Any other state may mean that it is cancelled or unpaid.
const FIRM: [&str; 16] = [
    "",
    "已预订",
    "已预定",
    "已预约",
    "预订成功",
    "预约成功",
    "已支付",
    "已付款",
    "已确认",
    "待使用",
    "待消费",
    "未开始",
    "reserved",
    "booked",
    "confirmed",
    "paid",
];

#[derive(Clone)]
pub struct Wanted {
    pub phone: Phone,
    pub resource_id: Id,
    pub booking: ImportedBooking,
}

/// One for each of the sheet's rows.
pub fn parse(sheet: &Sheet, venue: &Venue, rooms: &[Resource]) -> Vec<Result<Wanted, Refusal>> {
    let mut rows = Vec::from_iter(sheet.rows.iter().map(|row| read(sheet, row, venue, rooms)));
    measure_gaps(&mut rows);
    rows
}

fn measure_gaps(rows: &mut [Result<Wanted, Refusal>]) {
    let starts = Vec::from_iter(
        rows.iter().flatten().map(|wanted| (wanted.resource_id.clone(), wanted.booking.stay.start)),
    );
    for Wanted { resource_id, booking, .. } in rows.iter_mut().flatten() {
        let later = starts.iter().filter(|(room, start)| room == resource_id && booking.stay.end <= *start);
        booking.gap = later.map(|(_, start)| *start - booking.stay.end).min().unwrap_or(booking.gap);
    }
}

fn read(sheet: &Sheet, row: &Row, venue: &Venue, rooms: &[Resource]) -> Result<Wanted, Refusal> {
    if !FIRM.contains(&row.cells[STATE].to_lowercase().as_str()) {
        let written = sheet::excerpt(&row.cells[STATE]);
        return Err(row.refuse(
            &COLUMNS[STATE],
            phrase!(
                "a booking that is `{written}` is not imported; if it stands, write `reserved`",
                "「{written}」的预订不会导入；如仍有效，请改为「已预订」"
            ),
        ));
    }
    let phone = cell(row, &COLUMNS, PHONE, sheet::phone)?;
    let room = cell(row, &COLUMNS, ROOM, |cell| room_named(rooms, cell))?;
    let [price_fen, paid_fen, deposit_fen] =
        [PRICE, PAID, DEPOSIT].map(|column| cell(row, &COLUMNS, column, if_any(sheet::fen)));
    let paid_fen = paid_fen?.filter(|fen| *fen != 0);
    let says_what_is_paid = sheet.has_column(PAID) || sheet.has_column(DEPOSIT);
    let booking = ImportedBooking {
        stay: read_stay(row, venue, sheet.counts_from_1904)?,
        price_fen: price_fen?.or(paid_fen),
        paid_fen: paid_fen.or(deposit_fen?).or(says_what_is_paid.then_some(0)),
        gap: TimeDelta::days(1),
    };
    Ok(Wanted { phone, resource_id: room.resource_id.clone(), booking })
}

fn room_named<'a>(rooms: &'a [Resource], cell: &str) -> Result<&'a Resource, Phrase> {
    let named = Vec::from_iter(rooms.iter().filter(|room| room_name_key(&room.name) == room_name_key(cell)));
    match (&named[..], sheet::excerpt(cell)) {
        ([room], _) => Ok(room),
        ([], cell) => {
            Err(phrase!("the venue has no room or table `{cell}`", "门店没有名为「{cell}」的包厢或球桌"))
        }
        (_, cell) => Err(phrase!("several rooms are called `{cell}`", "有多个包厢或球桌名为「{cell}」")),
    }
}

/// The date can have a column of its own, and the end can be in the start's cell, or given as a length.
fn read_stay(row: &Row, venue: &Venue, counts_from_1904: bool) -> Result<Interval, Refusal> {
    let has_own_date =
        row.cells[DATE].is_empty() || !sheet::dates(&row.cells[START], counts_from_1904).is_empty();
    let date = cell(row, &COLUMNS, if has_own_date { START } else { DATE }, |cell| {
        imports::date(cell, counts_from_1904)
    })?;
    let times = |cell: &str| match (sheet::times(cell), sheet::excerpt(cell)) {
        (times, _) if (1..=2).contains(&times.len()) => Ok(times),
        (_, cell) => Err(phrase!(
            "expected a time such as 20:00, not `{cell}`",
            "应为时间，如 20:00，而不是「{cell}」"
        )),
    };
    let starts = cell(row, &COLUMNS, START, times)?;
    let start = venue.time_zone.resolve(date, starts[0]);
    let ends = cell(row, &COLUMNS, END, if_any(times))?.map(|ends| ends[0]).or(starts.get(1).copied());
    let counts_to_twelve = |column: usize| sheet::names_part_of_day(&row.cells[column]);
    if counts_to_twelve(START)
        && !counts_to_twelve(END)
        && ends.is_some_and(|end| (60..13 * 60).contains(&end.minute_of_day()))
    {
        return Err(row.refuse(
            &COLUMNS[END],
            phrase!(
                "it could be in the morning or the evening; write it as 22:00",
                "无法判断是上午还是晚上，请写成 22:00 这样的格式"
            ),
        ));
    }
    let end = match (ends, &sheet::dates(&row.cells[END], counts_from_1904)[..]) {
        (Some(end), [last_date]) if !row.cells[END].contains("24:00") => {
            venue.time_zone.resolve(*last_date, end)
        }
        (Some(end), _) => venue.time_zone.window(date, starts[0], end).end,
        (None, _) => {
            let missing = || row.refuse(&COLUMNS[END], phrase!("it is empty", "内容为空"));
            start + minutes(cell(row, &COLUMNS, MINUTES, if_any(sheet::whole_number))?.ok_or_else(missing)?)
        }
    };
    let cause = phrase!("expected an end within a day after the start", "应在开始后一天之内");
    let stay = Interval::new(start, end);
    if stay.is_empty() || stay.length() > TimeDelta::days(1) {
        Err(row.refuse(&COLUMNS[END], cause))
    } else {
        Ok(stay)
    }
}
