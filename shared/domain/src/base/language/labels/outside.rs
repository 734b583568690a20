//! Why an outside service refused. A case keeps the cause as it came, for whoever must look it up.

/// By a part of the cause: a provider's code, or our own English.
const CAUSES: &[(&str, &str)] = &[
    ("account cannot take it", "顾客的账户无法收款"),
    ("provider closed it", "微信支付已关闭该笔退款"),
    ("not set up", "微信支付的配置不完整"),
    ("NOT_ENOUGH", "商户账户余额不足"),
    ("OVERDUE_CLOSE", "收款人未在时限内确认收款"),
    ("CANCELLED", "转账已撤销"),
    ("allow-list", "服务器地址不在微信的白名单中"),
    ("template", "消息模板的配置有误"),
    ("isv.", "短信服务拒绝发送，请检查账户余额、签名和模板"),
];

/// WeChat Pay words its own refusals in Chinese, after a code.
pub fn outside_cause(cause: &str) -> String {
    let message = cause.rsplit(": ").next();
    let chinese = message.filter(|message| {
        !message.is_ascii() && !message.contains(|letter: char| letter.is_ascii_alphabetic())
    });
    let known = CAUSES.iter().find(|(part, _)| cause.contains(part)).map(|(_, zh)| *zh);
    chinese.or(known).unwrap_or("外部服务拒绝了请求，请检查账户状态和配置").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_keeps_its_chinese_and_none_of_its_english() {
        assert_eq!(outside_cause("refused with NOT_ENOUGH: 基本账户余额不足"), "基本账户余额不足");
        assert_eq!(outside_cause("refused with NOT_ENOUGH: no funds"), "商户账户余额不足");
        assert!(outside_cause("refused with ODD: mchid 有误").starts_with("外部服务"));
    }
}
