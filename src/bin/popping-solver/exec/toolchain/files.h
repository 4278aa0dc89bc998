/* What a program opens its files through. It includes nothing, since a header's names could clash
 * with the program's, or hide an #include that the program lacks. */
#ifndef POPPING_FILES_H
#define POPPING_FILES_H

#ifdef __cplusplus
extern "C" {
#endif
/* Where a file is in this run. `mode` is that of fopen. */
const char *popping_file(const char *path, const char *mode);
/* Likewise for freopen, which without a path only changes the mode. */
const char *popping_reopened(const char *path, const char *mode);
/* Likewise for a file that the program has written. Any other path comes back as it is. */
const char *popping_written(const char *path);
#ifdef __cplusplus
}
#endif

#define popping_fopen(path, mode) fopen(popping_file(path, mode), mode)
#define popping_fopen_s(stream, path, mode) fopen_s(stream, popping_file(path, mode), mode)
#define popping_freopen(path, mode, old) freopen(popping_reopened(path, mode), mode, old)
#define popping_freopen_s(stream, path, mode, old) freopen_s(stream, popping_file(path, mode), mode, old)

#ifdef __cplusplus
/* A stream takes a C string, a std::string or a std::filesystem::path. */
inline const char *popping_place(const char *path, const char *mode) {
    return popping_file(path, mode);
}

template <class Text> auto popping_place(const Text &path, const char *mode) -> decltype(path.size(), +mode) {
    return popping_file(path.c_str(), mode);
}

template <class Path> auto popping_place(const Path &path, const char *mode) -> decltype(path.string(), +mode) {
    return popping_file(path.string().c_str(), mode);
}

/* A file stream that opens only this run's files, however the program gets to its `open`. */
template <class Stream, bool Reads, bool Writes> struct popping_stream : Stream {
    typedef typename Stream::openmode popping_mode;

    popping_stream() {}

    /* The compiler makes no moves by itself, since a stream has a virtual base that cannot move. */
    popping_stream(popping_stream &&other) : Stream(static_cast<Stream &&>(other)) {}

    popping_stream &operator=(popping_stream &&other) {
        Stream::operator=(static_cast<Stream &&>(other));
        return *this;
    }

    template <class Path> explicit popping_stream(const Path &path, popping_mode mode = popping_usual()) {
        open(path, mode);
    }

    template <class Path> void open(const Path &path, popping_mode mode = popping_usual()) {
        bool keeps_content = (mode & Stream::in) && !(mode & (Stream::trunc | Stream::app));
        bool reads = !Writes || (Reads && keeps_content);
        Stream::open(popping_place(path, reads ? "r" : "w"), mode);
    }

    static popping_mode popping_usual() {
        return Reads && Writes ? Stream::in | Stream::out : Reads ? Stream::in : Stream::out;
    }
};

template <class Stream> using popping_ifstream = popping_stream<Stream, true, false>;
template <class Stream> using popping_ofstream = popping_stream<Stream, false, true>;
template <class Stream> using popping_fstream = popping_stream<Stream, true, true>;
#endif

#endif
