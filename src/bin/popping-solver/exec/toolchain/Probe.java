package popping;

import java.io.IOException;
import java.io.PrintWriter;

/** The run-time half of the probes. */
public final class Probe {
    private static final int SITES = 100000;
    private static final String[] SETTINGS = System.getenv("POPPING_PROBES").split(" ");
    private static final long MOST_STEPS = Long.parseLong(SETTINGS[0]);
    private static final long UNRECORDED = Long.parseLong(SETTINGS[1]);
    private static final long MOST_TIME = Long.parseLong(SETTINGS[2]) * 1000000;
    private static final long FIRST_TIME = System.nanoTime();
    private static final long[] COUNTS = new long[SITES];
    private static final long[] TIMES = new long[SITES];

    /** The switches of a copy that holds many candidates. */
    public static final boolean[] ON = new boolean[SITES];

    /** Whether this is one trial of many, which must end without taking the others with it. */
    static boolean isTrial;

    static long steps;
    private static long latestTime = FIRST_TIME;
    private static int latestSite;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                save();
            }
        });
    }

    private Probe() {}

    public static void at(int number) {
        int site = number % SITES;
        if (++steps > UNRECORDED) COUNTS[site]++;
        if (MOST_TIME > 0) {
            long reading = System.nanoTime();
            TIMES[latestSite] += reading - latestTime;
            latestSite = site;
            latestTime = reading;
        }
        if (steps > MOST_STEPS || latestTime - FIRST_TIME > MOST_TIME) {
            if (isTrial) throw new Exit(1);
            save();
            Runtime.getRuntime().halt(1);
        }
    }

    /** Stands in for System.exit. */
    public static void exit(int status) {
        if (isTrial) throw new Exit(status);
        System.exit(status);
    }

    static boolean isOverLimit() {
        return steps > MOST_STEPS;
    }

    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            super(null, null, false, false);
            this.status = status;
        }
    }

    private static void save() {
        try (PrintWriter out = new PrintWriter("popping-counts.txt")) {
            for (int site = 0; site < SITES; site++) {
                if (COUNTS[site] > 0) out.println(site + " " + COUNTS[site] + " " + TIMES[site]);
            }
        } catch (IOException ignored) {
            // No counts are no evidence.
        }
    }
}
