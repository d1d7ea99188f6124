#include "decant-graph-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define INCH 72.0
#define MARGIN 16.0
#define CLEARANCE 3.0 /* lines stop short of a card, so that its rings do not hide their heads */
#define FEW_LINES 60
#define FEW_ABREAST 3
#define LOOSE_GAP 14.0
#define TIGHT_GAP 9.0
#define WIDEST_EXTRA_GAP 40.0
#define POINT_SPACING 3.0

static DecantGraphLine *
find_line (const DecantGraphLayout *layout, DecantVertex a, DecantVertex b)
{
  for (guint i = 0; i < layout->lines->len; i++)
    {
      DecantGraphLine *line = decant_graph_layout_line (layout, i);

      if (line->ends[0] == MIN (a, b) && line->ends[1] == MAX (a, b))
        return line;
    }
  return NULL;
}

static void
add_arc (DecantGraphLayout *layout, DecantArc arc)
{
  DecantGraphLine *line = find_line (layout, arc.from, arc.to);

  if (line == NULL)
    {
      DecantGraphLine added = { { MIN (arc.from, arc.to), MAX (arc.from, arc.to) },
                                .points = g_array_new (FALSE, FALSE, sizeof (DecantPoint)) };

      g_array_append_val (layout->lines, added);
      line = decant_graph_layout_line (layout, layout->lines->len - 1);
    }
  line->has_arc[arc.from > arc.to] = TRUE;
  line->moves[arc.from > arc.to] = arc.move;
}

static void
append_length (GString *source, const char *name, double pixels)
{
  char inches[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (source, "%s=%s ", name,
                          g_ascii_formatd (inches, sizeof inches, "%.4f", pixels / INCH));
}

/* Forward arcs are kept straight: in a bushy graph, only the first into each state. There they alone order
 * the states, as the faint ones would tangle the tree. */
static void
append_lines (GString *source, const DecantGraphLayout *layout, const DecantGraph *graph)
{
  gboolean is_crowded = layout->lines->len > FEW_LINES;
  gboolean is_bushy = is_crowded || layout->n_cards > FEW_ABREAST * (decant_graph_greatest_depth (graph) + 1);
  DecantVertex last_reached = 0;

  for (guint i = 0; i < layout->lines->len; i++)
    {
      const DecantGraphLine *line = decant_graph_layout_line (layout, i);
      guint32 span = decant_graph_depth (graph, line->ends[1]) - decant_graph_depth (graph, line->ends[0]);
      gboolean is_forward = span == 1 && line->has_arc[0];

      g_string_append_printf (source, "%u -> %u [", line->ends[0], line->ends[1]);
      if (is_bushy ? line->ends[1] > last_reached : is_forward)
        g_string_append (source, "weight=30 ");
      if (span == 0)
        g_string_append_printf (source, "weight=0 minlen=%d ", is_crowded ? 8 : 4);
      g_string_append (source, is_bushy && !is_forward ? "constraint=false]\n" : "]\n");
      last_reached = MAX (last_reached, line->ends[1]);
    }
}

/* Graphviz sees only numbered boxes, so it needs no fonts. */
static char *
compose_source (const DecantGraphLayout *layout, const DecantGraph *graph, DecantDirection direction,
                DecantPoint card, double gap)
{
  GString *source = g_string_new ("digraph { graph [nslimit=8 ");
  double crowd = (double) layout->lines->len - FEW_LINES;

  /* Where many lines cross between depths, they need room to part. Where few do, cards can stand apart. */
  append_length (source, "ranksep", gap + CLAMP (crowd * 0.5, 0, WIDEST_EXTRA_GAP) - 2 * CLEARANCE);
  append_length (source, "nodesep", (crowd > 0 ? TIGHT_GAP : LOOSE_GAP) - 2 * CLEARANCE);
  g_string_append_printf (source, "rankdir=%s] edge [dir=none] node [shape=box label=\"\" fixedsize=true ",
                          direction == DECANT_DIRECTION_RIGHT ? "LR" : "TB");
  append_length (source, "width", card.x + 2 * CLEARANCE);
  append_length (source, "height", card.y + 2 * CLEARANCE);
  g_string_append (source, "]\n{ rank=same 0");
  for (DecantVertex vertex = 1; vertex < layout->n_cards; vertex++)
    g_string_append_printf (
        source, "%s %u",
        decant_graph_depth (graph, vertex) > decant_graph_depth (graph, vertex - 1) ? " }\n{ rank=same" : "",
        vertex);
  g_string_append (source, " }\n");

  append_lines (source, layout, graph);
  return g_string_free (g_string_append (source, "}\n"), FALSE);
}

/* The source goes by a file: writing to the pipe of a dot that has died would kill this process. */
static GSubprocess *
start_dot (const char *source, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("decant-XXXXXX.dot", &stream, error);
  GSubprocess *dot = NULL;

  if (file == NULL)
    return NULL;
  g_subprocess_launcher_set_stdin_file_path (launcher, g_file_peek_path (file));
  if (g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)), source,
                                 strlen (source), NULL, NULL, error))
    dot = g_subprocess_launcher_spawn (launcher, error, "dot", "-Tplain", "-y", NULL);
  g_file_delete (file, NULL, NULL);
  return dot;
}

/* Not g_subprocess_communicate(): GLib 2.74 can write to its short-lived main context after freeing it. */
static char *
read_dot (GSubprocess *dot, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  GInputStream *pipe = g_subprocess_get_stdout_pipe (dot);

  if (g_output_stream_splice (output, pipe, G_OUTPUT_STREAM_SPLICE_NONE, cancellable, error) >= 0
      && g_output_stream_write_all (output, "", 1, NULL, NULL, error)
      && g_output_stream_close (output, NULL, error))
    return g_memory_output_stream_steal_data (G_MEMORY_OUTPUT_STREAM (output));

  /* The pipe ends when dot does. */
  g_subprocess_force_exit (dot);
  g_output_stream_splice (output, pipe, G_OUTPUT_STREAM_SPLICE_NONE, NULL, NULL);
  return NULL;
}

static char *
run_dot (const char *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GSubprocess) dot = start_dot (source, &failure);
  char *output = dot != NULL ? read_dot (dot, cancellable, &failure) : NULL;

  if (g_error_matches (failure, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
    g_set_error_literal (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT,
                         _ ("Drawing the state graph needs Graphviz. Install the package “graphviz”."));
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return output;
}

static DecantPoint
read_point (char **at)
{
  double x = g_ascii_strtod (*at, at);
  double y = g_ascii_strtod (*at, at);

  return (DecantPoint){ x * INCH, y * INCH };
}

static guint
read_number (char **at)
{
  return (guint) g_ascii_strtoull (*at, at, 10);
}

static void
append_curve (GArray *points, const DecantPoint *control)
{
  double length = 0;
  guint n_steps = 0;

  for (guint i = 0; i < 3; i++)
    length += hypot (control[i + 1].x - control[i].x, control[i + 1].y - control[i].y);
  n_steps = (guint) fmin (length / POINT_SPACING + 1, 256);
  for (guint step = points->len > 0; step <= n_steps; step++)
    {
      double t = (double) step / n_steps;
      double weights[] = { pow (1 - t, 3), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), pow (t, 3) };
      DecantPoint point = { 0, 0 };

      for (guint i = 0; i < 4; i++)
        point = (DecantPoint){ point.x + weights[i] * control[i].x, point.y + weights[i] * control[i].y };
      g_array_append_val (points, point);
    }
}

static void
read_edge (DecantGraphLayout *layout, char *at)
{
  DecantVertex tail = read_number (&at);
  DecantGraphLine *line = find_line (layout, tail, read_number (&at));
  guint n_points = read_number (&at);
  DecantPoint control[4] = { read_point (&at) };

  for (guint read = 1; line != NULL && read + 3 <= n_points; read += 3)
    {
      for (guint i = 1; i < 4; i++)
        control[i] = read_point (&at);
      append_curve (line->points, control);
      control[0] = control[3];
    }
}

static void
read_node (DecantGraphLayout *layout, char *at, DecantPoint card)
{
  DecantVertex vertex = read_number (&at);
  DecantPoint middle = read_point (&at);

  if (vertex < layout->n_cards)
    layout->cards[vertex] = (DecantBox){ middle.x - card.x / 2, middle.y - card.y / 2, card.x, card.y };
}

/* Returns whether every card and line has its place. */
static gboolean
read_output (DecantGraphLayout *layout, const char *output, DecantPoint card)
{
  g_auto (GStrv) rows = g_strsplit (output, "\n", -1);
  gboolean is_complete = TRUE;

  for (char **row = rows; *row != NULL; row++)
    if (g_str_has_prefix (*row, "node "))
      read_node (layout, *row + strlen ("node "), card);
    else if (g_str_has_prefix (*row, "edge "))
      read_edge (layout, *row + strlen ("edge "));
  for (guint i = 0; i < layout->n_cards; i++)
    is_complete &= layout->cards[i].width > 0;
  for (guint i = 0; i < layout->lines->len; i++)
    is_complete &= decant_graph_layout_line (layout, i)->points->len >= 2;
  return is_complete;
}

static void
include_box (DecantPoint *low, DecantPoint *high, DecantBox box)
{
  *low = (DecantPoint){ fmin (low->x, box.x), fmin (low->y, box.y) };
  *high = (DecantPoint){ fmax (high->x, box.x + box.width), fmax (high->y, box.y + box.height) };
}

/* The size that Graphviz gives can leave out lines that swing wide. */
static void
frame (DecantGraphLayout *layout)
{
  DecantPoint low = { INFINITY, INFINITY };
  DecantPoint high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < layout->n_cards; i++)
    include_box (&low, &high, decant_box_grow (layout->cards[i], MARGIN));
  for (guint i = 0; i < layout->lines->len; i++)
    for (guint point = 0; point < decant_graph_layout_line (layout, i)->points->len; point++)
      {
        DecantPoint at = decant_graph_line_point (decant_graph_layout_line (layout, i), 0, point);

        include_box (&low, &high, decant_box_grow ((DecantBox){ at.x, at.y }, MARGIN / 2));
      }

  layout->size = (DecantPoint){ ceil (high.x - low.x), ceil (high.y - low.y) };
  for (guint i = 0; i < layout->n_cards; i++)
    {
      layout->cards[i].x -= low.x;
      layout->cards[i].y -= low.y;
    }
  for (guint i = 0; i < layout->lines->len; i++)
    for (guint point = 0; point < decant_graph_layout_line (layout, i)->points->len; point++)
      {
        DecantPoint *at = &g_array_index (decant_graph_layout_line (layout, i)->points, DecantPoint, point);

        *at = (DecantPoint){ at->x - low.x, at->y - low.y };
      }
}

DecantGraphLayout *
decant_graph_layout_new (const DecantGraph *graph, DecantDirection direction, DecantPoint card, double gap,
                         DecantJob *job, GError **error)
{
  g_autoptr (DecantGraphLayout) layout = NULL;
  g_autofree char *source = NULL;
  g_autofree char *output = NULL;
  DecantArc arcs[DECANT_MAX_MOVES];

  g_return_val_if_fail (decant_graph_count (graph) <= DECANT_GRAPH_MAX_DRAWN, NULL);

  layout = g_new0 (DecantGraphLayout, 1);
  layout->n_cards = decant_graph_count (graph);
  layout->lines = g_array_new (FALSE, FALSE, sizeof (DecantGraphLine));
  for (DecantVertex vertex = 0; vertex < layout->n_cards; vertex++)
    for (guint i = 0, count = decant_graph_arcs (graph, vertex, arcs); i < count; i++)
      add_arc (layout, arcs[i]);

  source = compose_source (layout, graph, direction, card, gap);
  output = run_dot (source, decant_job_cancellable (job), error);
  if (output == NULL)
    return NULL;
  if (!read_output (layout, output, card))
    {
      g_set_error_literal (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                           _ ("Graphviz could not lay out this graph."));
      return NULL;
    }
  frame (layout);
  return g_steal_pointer (&layout);
}

void
decant_graph_layout_free (DecantGraphLayout *layout)
{
  for (guint i = 0; i < layout->lines->len; i++)
    g_array_unref (decant_graph_layout_line (layout, i)->points);
  g_array_unref (layout->lines);
  g_free (layout);
}
