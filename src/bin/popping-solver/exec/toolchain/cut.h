/* It includes nothing unasked, since a header's names could clash with the program's. */
#ifdef __cplusplus
extern "C" {
#endif
/* Number 0 is a call that does not count. */
int popping_cut(int number);
/* The path if it is one of ours, and else that of a file which nobody reads. */
const char *popping_inside(int number, const char *path);
#ifdef __cplusplus
}
#endif

#if defined(__cplusplus) && defined(POPPING_STREAMS)
#include <fstream>

/* A file stream that opens only our files, however the program gets to its `open`. */
template <class Stream, int Number> struct popping_stream : Stream {
    popping_stream() {}
    template <class... More> popping_stream(const std::string &path, More... more) {
        open(path, more...);
    }
    template <class... More> void open(const std::string &path, More... more) {
        Stream::open(popping_inside(Number, path.c_str()), more...);
    }
};
#endif
