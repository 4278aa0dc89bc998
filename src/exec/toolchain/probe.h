/* Only declarations, since a header's names could clash with the program's. */
#ifdef __cplusplus
extern "C" {
#endif
int popping_at(int site);
#ifdef __cplusplus
}
#endif
