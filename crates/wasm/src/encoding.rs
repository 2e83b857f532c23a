//! A file's bytes as UTF-8. chardetng, which is Firefox's detector, tells the encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use wasm_bindgen::prelude::*;

/// The detector is far slower than an audit, so it sees only this much after a file's ASCII start.
const SAMPLE_BYTES: usize = 1 << 13;

/// Nothing if the chunk is ASCII, which could be the start of any encoding.
fn detect(chunk: &[u8], is_last: bool) -> Option<&'static Encoding> {
    let ascii = Some(Encoding::ascii_valid_up_to(chunk)).filter(|&length| length < chunk.len())?;
    let end = chunk.len().min(ascii + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&chunk[..end], is_last && end == chunk.len());
    Some(detector.guess(None, Utf8Detection::Allow))
}

/// Decodes one file, chunk by chunk. The first chunk that is not all ASCII settles the encoding.
#[derive(Default)]
pub struct FileDecoder {
    decoder: Option<Decoder>,
    is_past_start: bool,
}

impl FileDecoder {
    /// The chunk's text, or nothing if the chunk is UTF-8 as it stands.
    pub fn decode(&mut self, chunk: &[u8], is_last: bool) -> Option<String> {
        if self.decoder.is_none() {
            let mark = Encoding::for_bom(chunk).filter(|_| !self.is_past_start);
            let encoding = mark.map(|(marked, _)| marked).or_else(|| detect(chunk, is_last));
            self.decoder = encoding.map(Encoding::new_decoder_with_bom_removal);
            self.is_past_start = true;
        }
        let decoder = self.decoder.as_mut().filter(|decoder| decoder.encoding() != UTF_8)?;
        let room = decoder.max_utf8_buffer_length(chunk.len()).expect("the chunk fits in memory");
        let mut text = String::with_capacity(room);
        // With that much room, the whole chunk is read.
        let _ = decoder.decode_to_string(chunk, &mut text, is_last);
        Some(text)
    }

    /// UTF-8 and UTF-16 show themselves, by valid sequences or a mark. Any other is a guess.
    pub fn is_guessed(&self) -> bool {
        let certain = [UTF_8, UTF_16LE, UTF_16BE];
        self.decoder.as_ref().is_some_and(|decoder| !certain.contains(&decoder.encoding()))
    }
}

/// A small file's text, and whether its encoding was guessed.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Vec<JsValue> {
    let mut decoder = FileDecoder::default();
    let decoded = decoder.decode(bytes, true);
    let text = decoded.unwrap_or_else(|| UTF_8.decode_with_bom_removal(bytes).0.into_owned());
    vec![text.into(), decoder.is_guessed().into()]
}
