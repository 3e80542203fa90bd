package engine

// random is SplitMix64. It and shuffle are part of the scene format, so neither may ever change.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// shuffle is Fisher-Yates, from the last element down.
func shuffle[T any](r *random, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.next() % uint64(i+1)
		list[i], list[j] = list[j], list[i]
	}
}
