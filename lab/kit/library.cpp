// The library's strings and streams, optimised. libc++.a has them unoptimised, and the linker takes the first it meets.

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <locale>
#include <string>

template class std::basic_string<char>;
template class std::basic_streambuf<char>;
template class std::basic_ios<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::num_get<char>;
template class std::num_put<char>;
template struct std::__num_get<char>;
template struct std::__num_put<char>;

template <class T> static std::string digits(T number) {
  char text[24];
  return {text, std::to_chars(text, text + sizeof text, number).ptr};
}

std::string std::to_string(int number) { return digits(number); }
std::string std::to_string(long long number) { return digits(number); }

// Like the library's own, these keep nothing back from scanf and printf.
struct Reader : std::streambuf {
  int last = EOF;
  int underflow() override { return ungetc(getc(stdin), stdin); }
  int uflow() override { return last = getc(stdin); }
  int pbackfail(int c) override { return ungetc(c == EOF ? last : c, stdin); }
};

extern "C" int __qipan_is_unflushed;
extern "C" int (*__qipan_has_read_ahead)();

// It only notes what g++'s unsynchronised stream would keep back. That writes a long text at once.
struct Writer : std::streambuf {
  int overflow(int c) override {
    __qipan_is_unflushed |= c > ' ';
    return c == EOF ? 0 : putc(c, stdout);
  }
  std::streamsize xsputn(const char *text, std::streamsize length) override {
    auto is_seen = [](unsigned char c) { return c > ' '; };
    __qipan_is_unflushed = length < 1024 && (__qipan_is_unflushed || std::any_of(text, text + length, is_seen));
    return fwrite(text, 1, length, stdout);
  }
  int sync() override { return __qipan_is_unflushed = 0; }
};

// After the library has made its streams, and before the program's own globals.
__attribute__((constructor(102))) static void connect() {
  static Reader *reader = new Reader;
  std::cin.rdbuf(reader);
  std::cout.rdbuf(new Writer);
  __qipan_has_read_ahead = []() -> int {
    bool is_synced = std::ios::sync_with_stdio();
    std::ios::sync_with_stdio(is_synced);
    return !is_synced && reader->last != EOF;
  };
}
