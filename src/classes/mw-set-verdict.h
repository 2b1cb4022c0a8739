/* What a teacher has said of one run: a verdict in place of the one that was found, a comment, or both.
 *
 *   [verdict ann/small.txt]
 *   verdict=valid
 *   comment=It prints the route backwards.
 *   checksum=0f3a…
 *
 * The checksum is that of the submission and the maze. When either changes, what was said lapses. */
#pragma once

#include "answers/mw-finding.h"
#include "options/mw-assignment.h"

typedef struct
{
  gboolean has_verdict;
  MwVerdict verdict;
  char *comment; /* or NULL */
  gboolean has_lapsed;
} MwSetVerdict;

/* The group for one student and maze. */
char *mw_set_verdict_name_group (const char *student, const char *maze);

/* For a submission with this @fingerprint, that is given the maze in @text. */
char *mw_set_verdict_dup_checksum (const char *fingerprint, GBytes *text);

/* Reads @group. It has lapsed if that has a checksum, and another than @checksum. */
MwSetVerdict *mw_set_verdict_read (const MwAssignment *assignment, const char *group, const char *checksum,
                                   GError **error);
void mw_set_verdict_free (MwSetVerdict *said);

/* One that says nothing removes the group. */
void mw_set_verdict_write (const MwSetVerdict *said, MwAssignment *assignment, const char *group,
                           const char *checksum);

/* Both take NULL. The first tells whether a verdict is in force, and the second gives the comment that is. */
static inline gboolean
mw_set_verdict_holds (const MwSetVerdict *said)
{
  return said != NULL && said->has_verdict && !said->has_lapsed;
}

static inline const char *
mw_set_verdict_get_comment (const MwSetVerdict *said)
{
  return said != NULL && !said->has_lapsed ? said->comment : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSetVerdict, mw_set_verdict_free)
