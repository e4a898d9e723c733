export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}
