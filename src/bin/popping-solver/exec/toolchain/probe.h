/* Only declarations, since a header's names could clash with the program's. */
#ifdef __cplusplus
extern "C" {
#endif
int popping_record(int site);
/* Steps that are only counted, which must be quick. */
extern long long popping_unrecorded;
#define popping_at(site) (--popping_unrecorded >= 0 || popping_record(site))
/* The switches of a copy that holds many candidates. */
extern char popping_on[];
#ifdef __cplusplus
}
#endif
