//! A trace's files as text, whether they are plain or gzipped.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use xxhash_rust::xxh3::Xxh3;

use crate::{Error, Result};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const BUFFER_BYTES: usize = 1 << 16;
const CHUNK_BYTES: usize = 256 << 10;
const CHUNKS_AHEAD: usize = 4;

/// The bytes of a file that may be gzipped.
pub(crate) fn unpacked<'a>(file: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
    if file.fill_buf()?.starts_with(&GZIP_MAGIC) {
        Ok(Box::new(Gzip(MultiGzDecoder::new(file))))
    } else {
        Ok(Box::new(file))
    }
}

/// Whether two files hold the same once they are unpacked. One that cannot be read does not.
pub(crate) fn have_same_bytes(first: &Path, second: &Path) -> bool {
    let digest = |path: &Path| {
        let mut hasher = Xxh3::new();
        io::copy(&mut unpacked(File::open(path)?)?, &mut hasher).map(|_| hasher.digest128())
    };
    matches!((digest(first), digest(second)), (Ok(first), Ok(second)) if first == second)
}

/// The text of `file`. A byte-order mark is honoured, and bytes that are not UTF-8 become U+FFFD.
fn text<'a>(file: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let bytes = unpacked(file)?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
    Ok(Box::new(decoder.build_with_buffer(bytes, vec![0; BUFFER_BYTES])?))
}

struct Gzip<R>(MultiGzDecoder<R>);

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let explain = |cause| io::Error::other(format!("truncated or damaged gzip ({cause})"));
        self.0.read(buffer).map_err(explain)
    }
}

/// Opens a trace's files, and knows how much of them has been read.
pub(crate) struct Source {
    /// A hash of the content, so that the same trace always gets the same guid.
    pub digest: u128,
    pub size: u64,
    read: AtomicU64,
}

impl Source {
    pub fn new(files: &[PathBuf]) -> Result<Self> {
        let (mut hasher, mut size) = (Xxh3::new(), 0);
        for path in files {
            let copied = File::open(path).and_then(|mut file| io::copy(&mut file, &mut hasher));
            size += copied.map_err(|cause| Error::file(path, cause))?;
        }
        Ok(Self { digest: hasher.digest128(), size, read: AtomicU64::new(0) })
    }

    /// Opens a file to look something up.
    pub fn peek(path: &Path) -> Result<Box<dyn Read>> {
        File::open(path).and_then(text).map_err(|cause| Error::file(path, cause))
    }

    /// Opens a file for the main pass, whose bytes count as progress.
    pub fn open(&self, path: &Path) -> Result<Box<dyn Read + '_>> {
        let counted = File::open(path).and_then(|file| text(Counted(file, &self.read)));
        counted.map_err(|cause| Error::file(path, cause))
    }

    /// The same, with another thread that unpacks and decodes while `work` parses.
    pub fn read_ahead<T>(
        &self,
        path: &Path,
        work: impl FnOnce(Box<dyn Read + '_>) -> Result<T>,
    ) -> Result<T> {
        let file = File::open(path).map_err(|cause| Error::file(path, cause))?;
        let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
        let produce = |sender: &SyncSender<io::Result<Vec<u8>>>| {
            let mut text = text(Counted(file, &self.read))?;
            loop {
                let mut chunk = Vec::with_capacity(CHUNK_BYTES);
                let count = text.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk)?;
                if count == 0 || sender.send(Ok(chunk)).is_err() {
                    return Ok(());
                }
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(move || produce(&sender).or_else(|cause| sender.send(Err(cause))));
            work(Box::new(Ahead { chunks, current: Cursor::default() }))
        })
    }

    pub fn done(&self) -> u64 {
        self.read.load(Ordering::Relaxed).min(self.size)
    }
}

struct Ahead {
    chunks: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
}

impl Read for Ahead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.fill_buf()?.is_empty()
            && let Ok(chunk) = self.chunks.recv()
        {
            self.current = Cursor::new(chunk?);
        }
        self.current.read(buffer)
    }
}

struct Counted<'a>(File, &'a AtomicU64);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|count| _ = self.1.fetch_add(*count as u64, Ordering::Relaxed))
    }
}
