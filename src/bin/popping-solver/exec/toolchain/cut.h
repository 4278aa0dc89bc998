/* It includes nothing, since a header's names could clash with the program's. */
#ifdef __cplusplus
extern "C"
#endif
/* Number 0 is a call that does not count. */
int popping_cut(int number);
