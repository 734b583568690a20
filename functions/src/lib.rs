//! The endpoints and event handlers that run on Lambda. `/api/order/pay` is `order/pay.rs`.

pub mod catalogue;
mod prelude;
pub mod runtime;
pub mod views;
pub mod workflows;

mod admin {
    pub mod audit {
        pub mod list;
    }
    pub mod auth {
        pub mod join;
        pub mod login;
    }
    pub mod block {
        pub mod create;
        pub mod list;
        pub mod remove;
    }
    pub mod case {
        pub mod list;
        pub mod resolve;
    }
    pub mod device {
        pub mod enrol;
        pub mod list;
    }
    pub mod ledger {
        pub mod list;
    }
    pub mod merchant {
        pub mod create;
        pub mod list;
    }
    pub mod order {
        pub mod cancel;
        pub mod detail;
        pub mod list;
        pub mod refund;
    }
    pub mod refund {
        pub mod paid_by_hand;
        pub mod retry;
    }
    pub mod resource {
        pub mod create;
        pub mod list;
        pub mod update;
    }
    pub mod staff {
        pub mod invite;
    }
    pub mod venue {
        pub mod create;
        pub mod detail;
        pub mod list;
        pub mod set_hours;
        pub mod set_prices;
        pub mod update;
    }
}
mod auth {
    pub mod devices;
    pub mod mini_program;
    pub mod refresh;
    pub mod sign_out;
}
mod door {
    pub mod code;
    pub mod open;
    pub mod scan;
    pub mod status;
}
pub mod events {
    pub mod device;
    pub mod queue;
    pub mod stream;
    pub mod sweep_effects;
    pub mod sweep_payments;
}
mod inbox {
    pub mod list;
    pub mod read;
}
mod order {
    pub mod cancel;
    pub mod checkout;
    pub mod detail;
    pub mod extend;
    pub mod list;
    pub mod pay;
    pub mod start;
}
mod pay {
    pub mod callback;
}
mod reservation {
    pub mod calendar;
    pub mod create;
    pub mod search;
    pub mod start_early;
}
mod table {
    pub mod detail;
    pub mod list;
}
mod user {
    pub mod profile;
    pub mod update;
}
mod venue {
    pub mod detail;
    pub mod nearby;
}
