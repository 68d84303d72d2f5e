//! The bodies and attachments of a mail, or of each mail in an mbox.

use std::collections::HashSet;
use std::io::{self, Read};

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{MessageParser, MimeHeaders};

use crate::unpack::Member;
use crate::unpack::archive::Unpacker;
use crate::unpack::packing::MBOX_START;

impl Unpacker<'_> {
    pub fn mailbox(&self, mailbox: &Member, content: &mut dyn Read, depth: u64) -> io::Result<()> {
        self.buffering(content, "the size of a mail", |bytes| {
            if !bytes.starts_with(MBOX_START) {
                return self.mail(mailbox, "", bytes, depth);
            }
            let mut mails = (1..).zip(MessageIterator::new(bytes));
            mails.try_for_each(|(number, mail)| {
                self.mail(mailbox, &format!("{number}/"), mail?.contents(), depth)
            })
        })
    }

    fn mail(&self, mailbox: &Member, folder: &str, bytes: &[u8], depth: u64) -> io::Result<()> {
        let mail =
            MessageParser::default().parse(bytes).ok_or_else(|| io::Error::other("a mail has no header"))?;
        let bodies: Vec<_> = (0..mail.text_body_count()).filter_map(|index| mail.body_text(index)).collect();
        let attachments =
            mail.attachments().map(|part| (part.attachment_name().unwrap_or("attachment"), part.contents()));
        let mut names = HashSet::new();
        let parts = bodies.iter().map(|text| ("body.txt", text.as_bytes())).chain(attachments);
        for (number, (name, mut content)) in (1..).zip(parts) {
            self.count_member()?;
            let name = if names.insert(name) {
                format!("{folder}{name}")
            } else {
                format!("{folder}{number}-{name}")
            };
            let member = Member::inside(&mailbox.path, "!/", &name);
            if self.visitor.wants(&member) {
                self.report(&member, self.descend(&member, &mut content, depth));
            }
        }
        if mail.parts.iter().any(|part| part.is_encoding_problem) {
            return Err(io::Error::other("a part of the mail does not decode"));
        }
        Ok(())
    }
}
