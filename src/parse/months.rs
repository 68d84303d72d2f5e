//! The names of months in the common locales.

pub const MAX_MONTH_LEN: usize = 12;

/// Month abbreviations as the common locales write them, without their full stop.
const MONTHS: [&[&str]; 12] = [
    &["jan", "january", "janv", "jän", "ene", "gen", "sty", "янв", "січ", "oca", "led", "tammi"],
    &["feb", "february", "févr", "fév", "fev", "febr", "lut", "фев", "лют", "şub", "úno", "helmi"],
    &["mar", "march", "mars", "mär", "märz", "mrz", "mrt", "márc", "мар", "бер", "bře", "maalis"],
    &["apr", "april", "avril", "avr", "abr", "ápr", "kwi", "апр", "кві", "nis", "dub", "huhti"],
    &["may", "mai", "mag", "mei", "maj", "máj", "мая", "май", "тра", "kvě", "touko"],
    &["jun", "june", "juin", "juni", "giu", "jún", "cze", "июн", "чер", "haz", "čen", "kesä"],
    &["jul", "july", "juil", "juli", "lug", "júl", "lip", "июл", "лип", "tem", "čec", "heinä"],
    &["aug", "august", "août", "ago", "sie", "авг", "сер", "ağu", "srp", "elo"],
    &["sep", "september", "sept", "set", "szept", "wrz", "сен", "вер", "eyl", "zář", "syys"],
    &["oct", "october", "okt", "ott", "out", "paź", "окт", "жов", "eki", "říj", "loka"],
    &["nov", "november", "lis", "ноя", "лис", "kas", "marras"],
    &["dec", "december", "déc", "dez", "dic", "des", "gru", "дек", "гру", "ara", "pro", "joulu"],
];

const CHINESE_MONTHS: [&str; 12] =
    ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"];

pub fn month_number(name: &str) -> Option<i64> {
    let index = if let Some(index) = MONTHS.iter().position(|names| names[0].eq_ignore_ascii_case(name)) {
        index
    } else if let Some(number) = name.strip_suffix(['月', '월']) {
        match CHINESE_MONTHS.iter().position(|&numeral| numeral == number) {
            Some(index) => index,
            None => return number.parse().ok(),
        }
    } else if name.len() <= MAX_MONTH_LEN {
        let name = name.trim_end_matches('.').to_lowercase();
        MONTHS.iter().position(|names| names.contains(&name.as_str()))?
    } else {
        return None;
    };
    Some(index as i64 + 1)
}
