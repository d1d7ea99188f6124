/* The first cell of a row of a tree: guide lines and an expander, then its child. It is as wide in every
 * row, and indents as far as that width allows. It emits "toggled" when the expander is clicked. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  guint32 depth;
  guint32 guides; /* as in a DecantOutlineRow */
  gboolean can_expand;
  gboolean is_expanded;
  gboolean is_goal;
} DecantTwig;

#define DECANT_TYPE_INDENT (decant_indent_get_type ())
G_DECLARE_FINAL_TYPE (DecantIndent, decant_indent, DECANT, INDENT, GtkWidget)

GtkWidget *decant_indent_new (GtkWidget *child);

/* A heading has no @twig. @deepest is the greatest depth of any row. */
void decant_indent_set (DecantIndent *self, const DecantTwig *twig, guint32 deepest);
