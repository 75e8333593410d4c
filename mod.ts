export { bucketSort } from "./lib/sort/bucket_sort.ts";
export { countingSort } from "./lib/sort/counting_sort.ts";
export { radixSort } from "./lib/sort/radix_sort.ts";
