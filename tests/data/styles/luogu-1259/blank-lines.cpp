#include<iostream>
using namespace std;
//找规律，直接输出
void chong(const char *s,int ci)
{
	while(ci--) cout<<s;
}
int main()
{
	int n;
	cin>>n;
	for(int k=n;k>=4;k--)
	{
		chong("o",k);chong("*",k);cout<<"--";chong("o*",n-k);
		cout<<"\n"<<endl;
		chong("o",k-1);cout<<"--";chong("*",k-1);chong("o*",n-k+1);
		cout<<"\n"<<endl;
	}
	const char *biao[4]={"ooo*o**--*","o--*o**oo*","o*o*o*--o*","--o*o*o*o*"};
	for(int i=0;i<4;i++)
	{
		cout<<biao[i];
		chong("o*",n-4);
		cout<<"\n"<<endl;
	}
	return 0;
}
