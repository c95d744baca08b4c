import { POCKET } from "../browser/address";
import { lazy } from "../ui/lazy";

const OFFERED = document.querySelector('meta[name="pocket-offered"]') !== null;

const Offer = lazy(async () => (await import("./Offer")).Offer, "pocket");
const Readiness = lazy(async () => (await import("./Readiness")).Readiness, "pocket");
const Notices = lazy(async () => (await import("./Notices")).Notices, "pocket", "pocket-errors");

/** Says on the pocket edition's home page whether it is ready to play offline. */
export const PocketReadiness = () =>
  POCKET && (
    <footer>
      <Readiness />
    </footer>
  );

/** Leads from a server's page to its pocket edition. */
export const PocketOffer = () => OFFERED && <Offer />;

/** Tells every screen of the engine's download, and of what keeps it from working or saving. */
export const PocketNotices = () => POCKET && <Notices />;
