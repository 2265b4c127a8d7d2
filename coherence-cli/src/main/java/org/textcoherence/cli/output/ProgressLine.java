package org.textcoherence.cli.output;

import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.textcoherence.spi.ProgressListener;

/** A bar on a terminal's standard error. It shows only once the work has taken a second. */
public final class ProgressLine implements ProgressListener, AutoCloseable {
  private static final int WIDTH = 72;

  private final Console console;
  private final long due;
  private @Nullable ProgressBar bar;
  private volatile boolean visible;

  /** Draws nothing until the first update. */
  public ProgressLine(Console console) {
    this(console, TimeUnit.SECONDS.toNanos(1));
  }

  ProgressLine(Console console, long delayNanos) {
    this.console = console;
    this.due = System.nanoTime() + delayNanos;
  }

  /** Moves the bar, or starts one for a new task. The total is -1 if it is not known. */
  @Override
  public void update(String task, long done, long total) {
    if (!console.isTerminal(Console.Channel.ERR)) {
      return;
    }
    if (bar == null || !bar.getTaskName().equals(task) || done < bar.getCurrent()) {
      close();
      visible = true;
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
    bar.maxHint(total).stepTo(done);
  }

  /** Removes the bar. */
  @Override
  public void close() {
    synchronized (console) {
      visible = false;
      console.drawBar("");
    }
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }

  private void draw(String line) {
    synchronized (console) {
      if (visible && System.nanoTime() - due >= 0) {
        console.drawBar(line);
      }
    }
  }
}
