//! The one reader of Jinja source. minijinja keeps its own tokens private.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'t> {
    Text,
    /// Opens or closes a command.
    Backtick,
    /// The expression of `{{ … }}`.
    Value(&'t str),
    /// The inside of `{% … %}`.
    Statement(&'t str),
    Comment,
}

/// Each piece with its text. The texts add up to `template`.
pub fn pieces(template: &str) -> impl Iterator<Item = (Piece<'_>, &str)> {
    let mut rest = template;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let tag = |open: &str, close: &str| {
            let inside = rest.strip_prefix(open)?;
            let len = if open == "{#" {
                inside.find(close)
            } else {
                unquoted(inside).find(|&at| inside[at..].starts_with(close))
            }?;
            Some((inside[..len].trim_matches('-').trim(), len + open.len() + close.len()))
        };
        let (piece, len) = (tag("{{", "}}").map(|(inside, len)| (Piece::Value(inside), len)))
            .or_else(|| tag("{%", "%}").map(|(inside, len)| (Piece::Statement(inside), len)))
            .or_else(|| tag("{#", "#}").map(|(_, len)| (Piece::Comment, len)))
            .unwrap_or_else(|| match first {
                '`' => (Piece::Backtick, 1),
                '{' => (Piece::Text, 1),
                _ => (Piece::Text, rest.find(['`', '{']).unwrap_or(rest.len())),
            });
        let text;
        (text, rest) = rest.split_at(len);
        Some((piece, text))
    })
}

/// The names of the filters that an expression or statement applies. Only `loop` has methods, so any other counts as a
/// filter that does not exist, such as `.startswith`.
pub fn filters(code: &str) -> impl Iterator<Item = &str> {
    fn name(text: &str) -> &str {
        text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default()
    }
    unquoted(code).filter_map(|at| match code[at..].split_at_checked(1)? {
        ("|", rest) => Some(name(rest.trim_start())),
        (".", rest) if !code[..at].ends_with("loop") => {
            let end = at + 1 + name(rest).len();
            code[end..].starts_with('(').then(|| &code[at..end])
        }
        _ => None,
    })
}

/// The numbers that stand alone in brackets, as in `rows[0]`.
pub fn indexes(template: &str) -> impl Iterator<Item = i64> {
    template.split('[').skip(1).filter_map(|rest| rest.split_once(']')?.0.trim().parse().ok())
}

/// The offsets of the characters outside string literals.
fn unquoted(code: &str) -> impl Iterator<Item = usize> {
    let (mut quote, mut is_escaped) = (None, false);
    code.char_indices().filter_map(move |(at, letter)| {
        match quote {
            None if matches!(letter, '\'' | '"') => quote = Some(letter),
            None => return Some(at),
            Some(open) if letter == open && !is_escaped => quote = None,
            Some(_) => is_escaped = letter == '\\' && !is_escaped,
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_closer_or_backtick_inside_a_string_is_no_piece() {
        let template = "é {a} `{{- x or '}}`' }}`{# it's #}{% if y %}{{";
        let found: Vec<Piece> =
            pieces(template).map(|(piece, _)| piece).filter(|&piece| piece != Piece::Text).collect();
        assert_eq!(
            found,
            [
                Piece::Backtick,
                Piece::Value("x or '}}`'"),
                Piece::Backtick,
                Piece::Comment,
                Piece::Statement("if y")
            ]
        );
        assert_eq!(pieces(template).map(|(_, text)| text).collect::<String>(), template);
    }

    #[test]
    fn a_bar_inside_a_string_is_no_filter() {
        assert_eq!(filters(r#"a | join('|x\'|y') |times"#).collect::<Vec<_>>(), ["join", "times"]);
    }
}
