package popping;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;

/** Runs a program once for each job, with its classes loaded anew so that no state is kept. */
public final class Trials extends ClassLoader {
    private static final int MOST_BYTES = Integer.parseInt(System.getenv("POPPING_TRIALS"));
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static volatile boolean hasFailed;

    private static final ThreadGroup THREADS = new ThreadGroup("trial") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            note(thrown);
        }
    };

    private Trials() {}

    public static void main(String[] mainClass) throws Exception {
        byte[] input = Files.readAllBytes(Paths.get("popping-input.txt"));
        Probe.isTrial = true;
        try (OutputStream results = new FileOutputStream("popping-results.txt")) {
            for (String job : Files.readAllLines(Paths.get("popping-jobs.txt"))) {
                Capped output = new Capped();
                System.setIn(new ByteArrayInputStream(input));
                System.setOut(new PrintStream(output));
                System.setErr(new PrintStream(new Capped()));
                turn(job, true);
                attempt(mainClass[0]);
                turn(job, false);
                System.out.close();
                String word = hasFailed || Probe.isOverLimit() ? "failed " : "ok ";
                String record = word + Probe.steps + "\n" + output.text() + takeWrittenFiles() + "\f";
                results.write(record.getBytes("UTF-8"));
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static void turn(String job, boolean isOn) {
        for (String number : job.split(" ")) {
            if (!number.isEmpty()) Probe.ON[Integer.parseInt(number)] = isOn;
        }
    }

    private static void attempt(String mainClass) throws InterruptedException {
        Probe.steps = 0;
        hasFailed = false;
        Thread[] running = {
            new Thread(THREADS, "main") {
                @Override
                public void run() {
                    try {
                        Launcher.start(new Trials().loadClass(mainClass));
                    } catch (Throwable thrown) {
                        note(thrown);
                    }
                }
            }
        };
        running[0].start();
        do {
            running[0].join();
        } while (THREADS.enumerate(running) > 0 && !running[0].isDaemon());
    }

    private static void note(Throwable thrown) {
        hasFailed |= !(thrown instanceof Probe.Exit && ((Probe.Exit) thrown).status == 0);
    }

    /** The name and the start of each file that the trial wrote. The next one finds none of them. */
    private static String takeWrittenFiles() throws IOException {
        StringBuilder all = new StringBuilder();
        for (File file : new File(".").listFiles()) {
            if (!file.isFile() || file.getName().startsWith("popping-")) continue;
            Capped start = new Capped();
            Files.copy(file.toPath(), start);
            all.append('\013').append(file.getName()).append('\n').append(start.text());
            // Windows removes no file that is still open.
            if (!file.delete()) new FileOutputStream(file).close();
        }
        RunFiles.WRITTEN.clear();
        return all.toString();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        if (!CLASSES.containsKey(name)) CLASSES.put(name, name.startsWith("popping.") ? null : read(name));
        byte[] bytes = CLASSES.get(name);
        return bytes == null ? super.loadClass(name, resolve) : defineClass(name, bytes, 0, bytes.length);
    }

    /** Null for a class that is not the program's own. */
    private static byte[] read(String name) {
        try {
            return Files.readAllBytes(Paths.get("..", name.replace('.', '/') + ".class"));
        } catch (IOException absent) {
            return null;
        }
    }

    /** Keeps only the start of what is written. */
    private static final class Capped extends ByteArrayOutputStream {
        /** Without the characters that divide the results. */
        String text() throws IOException {
            return toString("UTF-8").replace('\f', ' ').replace('\013', ' ');
        }

        @Override
        public synchronized void write(int value) {
            if (count < MOST_BYTES) super.write(value);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            super.write(bytes, start, Math.min(length, MOST_BYTES - count));
        }
    }
}
