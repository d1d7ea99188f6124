/* What people look for in a session's tree: a node's number, a state, or a pattern such as "100 _ _".
 *
 * Signals: "changed" for anything in the finding; "found" once a node or a whole state is selected;
 * "failed", with a message, for bad text or no match. */
#pragma once

#include "decant-session.h"

/* What fields show. Only the finder changes it. */
typedef struct
{
  char *text;
  gboolean is_slow;    /* a scan has been running long enough to be mentioned */
  gboolean has_failed; /* at the latest step */
  gboolean is_counted; /* the text is a pattern, and the rest is known */
  guint32 count;       /* of matches among the nodes found so far */
  guint32 position;    /* of the selected node among them, from 1; 0 if it is not one */
} DecantFinding;

#define DECANT_TYPE_FINDER (decant_finder_get_type ())
G_DECLARE_FINAL_TYPE (DecantFinder, decant_finder, DECANT, FINDER, GObject)

/* Returns the one finder of @session, which owns it. It forgets all, even its text, with the tree. */
DecantFinder *decant_finder_for (DecantSession *session);
const DecantFinding *decant_finder_finding (DecantFinder *self);

void decant_finder_set_text (DecantFinder *self, const char *text);

/* Selects the first or last match of a new text, once a worker has counted them. After that it selects the
 * match after or before the selection, and wraps round. */
void decant_finder_step (DecantFinder *self, gboolean forward);
