/* A list as people type it. A comma or a space in it may be meant as part of a number, as in
 * "1,500; 900" and "2,5; 1". That is refused, unless what it joins is exactly one row, such as a state. */
#pragma once

#include <glib.h>

/* What stands between two items. */
typedef enum
{
  DECANT_JOINT_BREAK, /* a line end, or an end of the list */
  DECANT_JOINT_BARE_COMMA,
  DECANT_JOINT_SPACED_COMMA,
  DECANT_JOINT_SPACE,
  DECANT_JOINT_SEMICOLON, /* or "、" */
} DecantJoint;

typedef struct _DecantList DecantList;

DecantList *decant_list_parse (const char *text, GError **error);
void decant_list_free (DecantList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantList, decant_list_free)

guint decant_list_count (const DecantList *list);

/* Normalized, and ended by a NULL. */
GStrv decant_list_items (const DecantList *list);

/* Returns @length items from @first on, with @separator between them. */
char *decant_list_join (const DecantList *list, guint first, guint length, const char *separator);

/* The joint before item @index, which may be the count. */
DecantJoint decant_list_joint (const DecantList *list, guint index);

/* Refuses to take @length items from @first as a row if some of them may be the pieces of one number. */
gboolean decant_list_check_row (const DecantList *list, guint first, guint length, GError **error);

/* Splits "8,5,3", "[8; 5; 3]", "8、5、3" and the like into normalized items. A list that may be read
 * in two ways, such as "1,500; 900", is refused. */
GStrv decant_parse_list (const char *text, GError **error);
