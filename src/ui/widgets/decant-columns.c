#include "decant-columns.h"

#include "decant-pen.h"
#include "decant-print.h"
#include "decant-state-cell.h"
#include "decant-widgets.h"

#define SCROLLBAR_WIDTH 24
#define SPACING 12
#define NUMBER_SPACING 3
#define SLACK 2
#define USUAL_WIDTH 300

/* In a table, text keeps its distance from the numbers before it. */
static int
margin_of (const DecantColumn *column)
{
  return column->heading != NULL && !column->is_number ? SPACING : 0;
}

/* With the widest digit in place of each. A @width of -1 does not wrap. */
static PangoLayout *
lay_out_sample (const DecantColumns *self, const char *sample, int width)
{
  g_autofree char *widest = g_strdelimit (g_strdup (sample != NULL ? sample : ""), "123456789", '0');
  PangoLayout *layout = gtk_widget_create_pango_layout (self->list, widest);
  g_autoptr (PangoAttrList) style = decant_space_numbers (widest, NUMBER_SPACING);

  pango_attr_list_insert (style, pango_attr_font_features_new ("tnum=1"));
  if (width < 0)
    pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, style);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, width < 0 ? -1 : width * PANGO_SCALE);
  return layout;
}

static int
sample_width (const DecantColumns *self, const char *sample)
{
  g_autoptr (PangoLayout) layout = lay_out_sample (self, sample, -1);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width + SLACK;
}

/* Pango drops a line unless there is room for one as tall as the last, and Chinese is taller than digits. */
static int
room_for_lines (PangoLayout *layout)
{
  int tallest = 0;

  for (const GSList *line = pango_layout_get_lines_readonly (layout); line != NULL; line = line->next)
    {
      PangoRectangle extents;

      pango_layout_line_get_pixel_extents (line->data, NULL, &extents);
      tallest = MAX (tallest, extents.height);
    }
  return tallest * pango_layout_get_line_count (layout);
}

static int
column_width (const DecantColumns *self, const DecantColumn *column)
{
  int of_cells = column->wraps ? 0 : sample_width (self, column->sample);
  int of_heading = column->heading != NULL ? sample_width (self, column->heading) : 0;

  if (column->puzzle != NULL)
    of_cells = decant_state_cell_width (column->puzzle, self->digit_width);
  if (column->is_number && column->heading != NULL)
    of_heading += SPACING;
  return MAX (of_cells, of_heading);
}

/* People may have chosen scrollbars that stand beside the rows. */
static int
scrollbar_width (const DecantColumns *self)
{
  gboolean is_overlaid = TRUE;

  g_object_get (gtk_widget_get_settings (self->list), "gtk-overlay-scrolling", &is_overlaid, NULL);
  return is_overlaid ? 0 : SCROLLBAR_WIDTH;
}

int
decant_columns_width_for (const DecantColumns *self, const DecantColumn *columns, guint count)
{
  int width = SPACING + scrollbar_width (self);

  for (guint i = 0; i < count; i++)
    width += margin_of (&columns[i]) + column_width (self, &columns[i]) + SPACING;
  return width;
}

void
decant_columns_set (DecantColumns *self, const DecantColumn *columns, guint count)
{
  int spare = MAX (gtk_widget_get_width (self->list), USUAL_WIDTH) - scrollbar_width (self)
              - (int) (count + 1) * SPACING;

  memcpy (self->column, columns, count * sizeof *columns);
  self->count = count;
  self->digit_width = sample_width (self, "0") - SLACK;
  for (guint i = 0; i < count; i++)
    {
      self->widths[i] = column_width (self, &self->column[i]);
      spare -= self->widths[i];
    }
  for (guint i = 0; i < count; i++)
    if (self->column[i].wraps)
      {
        g_autoptr (PangoLayout) layout = lay_out_sample (self, self->column[i].sample, MAX (spare, 1));

        self->wrapped_height = room_for_lines (layout);
      }
}

/* GTK 4.8 would leak them. */
static void
release_attributes (GtkInscription *cell)
{
  gtk_inscription_set_attributes (cell, NULL);
}

/* GTK keeps 200 rows, and a GtkLabel would lay out the text of each several times just to be measured.
 * So cells are inscriptions, sized from their column's sample. */
static GtkWidget *
new_text (const DecantColumn *column)
{
  GtkWidget *cell =
      g_object_new (GTK_TYPE_INSCRIPTION, "xalign", column->is_number ? 1.0F : 0.0F, "min-chars", 0,
                    "hexpand", column->wraps, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                    "margin-start", margin_of (column), NULL);

  if (column->has_lines)
    g_object_set (cell, "yalign", 0.0F, "valign", GTK_ALIGN_START, "text-overflow",
                  GTK_INSCRIPTION_OVERFLOW_CLIP, "wrap-mode", PANGO_WRAP_WORD, NULL);
  g_signal_connect (cell, "destroy", G_CALLBACK (release_attributes), NULL);
  gtk_widget_add_css_class (cell, "numeric");
  decant_set_css_class (cell, "lesser", column->is_lesser);
  return cell;
}

static GtkWidget *
new_cell (const DecantColumns *self, guint column, gboolean is_heading)
{
  if (self->is_tree && column == 0)
    return decant_indent_new (new_text (&(DecantColumn){ 0 }));
  if (self->column[column].puzzle != NULL && !is_heading)
    return g_object_new (DECANT_TYPE_STATE_CELL, "margin-start", margin_of (&self->column[column]), NULL);
  return new_text (&self->column[column]);
}

GtkWidget *
decant_columns_new_row (const DecantColumns *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  for (guint i = 0; i < self->count; i++)
    gtk_box_append (GTK_BOX (box), new_cell (self, i, FALSE));
  return box;
}

static void
set_text (GtkWidget *cell, const char *text)
{
  /* A change of attributes costs GTK a style lookup, so cells of one word have none. */
  g_autoptr (PangoAttrList) spacing =
      text != NULL && strchr (text, ' ') != NULL ? decant_space_numbers (text, NUMBER_SPACING) : NULL;

  gtk_inscription_set_attributes (GTK_INSCRIPTION (cell), spacing);
  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
}

static void
set_lines (GtkWidget *cell, const char *text)
{
  guint count = 1;

  for (const char *at = text; at != NULL && *at != '\0'; at++)
    count += *at == '\n';
  gtk_inscription_set_min_lines (GTK_INSCRIPTION (cell), count);
  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
}

/* A heading has no @row. */
static void
set_cell (const DecantColumns *self, GtkWidget *cell, guint column, const char *text, const DecantRow *row)
{
  if (DECANT_IS_INDENT (cell))
    {
      decant_indent_set (DECANT_INDENT (cell), row != NULL ? &row->twig : NULL, self->column[column].depth);
      cell = gtk_widget_get_first_child (cell);
    }
  if (DECANT_IS_STATE_CELL (cell))
    decant_state_cell_set (DECANT_STATE_CELL (cell), self->column[column].puzzle, &row->state,
                           self->digit_width);
  else if (self->column[column].has_lines)
    set_lines (cell, text);
  else
    set_text (cell, text);
  gtk_widget_set_size_request (cell, self->widths[column],
                               self->column[column].wraps ? self->wrapped_height : -1);
  decant_set_accessible_name (cell, text != NULL ? text : " ");
}

/* A row is heard as one phrase, so each value comes with its heading. */
static void
speak_cell (GString *spoken, const DecantColumn *column, const char *text, const DecantRow *row)
{
  if (text == NULL)
    return;
  if (spoken->len > 0)
    g_string_append (spoken, ", ");
  if (column->heading != NULL && *column->heading != '\0')
    g_string_append_printf (spoken, "%s ", column->heading);
  g_string_append (spoken, column->puzzle != NULL ? DECANT_STATE (column->puzzle, &row->state) : text);
}

char *
decant_columns_show_row (const DecantColumns *self, GtkWidget *box, DecantRow *row)
{
  GtkWidget *cell = gtk_widget_get_first_child (box);
  GString *spoken = g_string_new (NULL);

  decant_set_css_class (box, "on-path", row->is_on_path);
  decant_set_css_class (box, "goal", row->is_goal);
  for (guint i = 0; i < self->count; i++, cell = gtk_widget_get_next_sibling (cell))
    {
      if (self->column[i].puzzle != NULL)
        row->cells[i] = decant_state_to_text (self->column[i].puzzle, &row->state, ' ');
      set_cell (self, cell, i, row->cells[i], row);
      speak_cell (spoken, &self->column[i], row->cells[i], row);
      g_free (row->cells[i]);
    }
  return g_string_free (spoken, FALSE);
}

void
decant_columns_show_headings (const DecantColumns *self, GtkBox *header)
{
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (header));

  for (guint i = 0; i < self->count && self->column[i].heading != NULL;
       i++, label = gtk_widget_get_next_sibling (label))
    {
      if (label == NULL)
        gtk_box_append (header, label = new_cell (self, i, TRUE));
      set_cell (self, label, i, self->column[i].heading, NULL);
    }
}
